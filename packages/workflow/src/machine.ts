import type {
  Call,
  CallData,
  Check,
  Condition,
  Counter,
  Doubt,
  Formula,
  NextSkill,
  Notice,
  Phase,
  Run,
  Transition,
  TurnPoint,
  Workflow,
  Gate as WrittenGate,
} from '@omk-skills/schema';
import type { Span } from './turns.ts';

/** From the root of a skill's frontmatter. */
export type Path = (string | number)[];

/** The keys of a condition that narrow its kind. */
export type Qualifier = 'of' | 'in' | 'min' | 'max' | 'above' | 'equals' | 'schema' | 'hint';

export interface Gate<Value = unknown> extends Pick<Condition, Qualifier> {
  kind: string;
  /** What stands after the kind's key; undefined for a bare name. */
  value: Value;
  children: Gate[];
  written: WrittenGate;
  path: Path;
}

type Gated<Written, Key extends keyof Written> = Omit<Written, Key> & Record<Key, Gate[]>;

export type Way = Gated<Transition, 'requires'>;
export type Handoff = Gated<NextSkill, 'when'>;
export type MachineCall = Omit<Call, 'data'> & { data: Gated<CallData, 'when'>[] };
export type MachineFormula = Gated<Formula, 'when'> & { path: Path };
export type MachinePhase = Omit<Gated<Phase, 'requires'>, 'next' | 'calls'> & {
  next: Way[];
  calls?: MachineCall;
};

/** A workflow with every shorthand written out. */
export interface Machine {
  start: { phase: string; when: Gate[] }[];
  phases: Map<string, MachinePhase>;
  counters: Map<string, Counter>;
  computed: Map<string, MachineFormula[]>;
  notices: Gated<Notice, 'when'>[];
  artifacts: NonNullable<Workflow['artifacts']>;
  handoffs: Handoff[];
  /** Every gate, nested ones and those on handoffs too. */
  gates: Gate[];
}

/** All that a run can know of the world. Each answer stays the same for one event. */
export interface Facts {
  /** In ISO form. */
  now: string;
  /** The id of the project as it is now. */
  snapshot(): string;
  /** The files that differ from a snapshot, of those that `paths` match; undefined when that cannot be told. */
  changedSince(snapshot: string, paths?: string[]): string[] | undefined;
  /** The current snapshot, with a record of what git does not keep, for the start of a turn. */
  survey(): { tree: string; survey?: string };
  /** The files that changed in those spans, apart from what git brought in; undefined when that cannot be told. */
  changedDuring(spans: Span[]): string[] | undefined;
  /** Of the files that differ from a snapshot, those that may have changed after that time. */
  changedAfter(snapshot: string, time: string): string[];
  /** The ignored files that changed after that time: those that `paths` match, or else code and a build's output. */
  ignoredChangedAfter(time: string, paths?: string[]): string[];
  /** When the harness's transcript last shows the model at work, if there is one, and how late it may be written. */
  lastStepInTranscript(): { at: string; lagMs: number } | undefined;
  /** Whether a file is of a kind that a running program writes, such as a server's log. */
  isLog(path: string): boolean;
  looksLikeTest(path: string): boolean;
  /** The run's checks as the config now lists them, if that list was edited after this end of a turn. */
  correctedChecks(turnEnd: TurnPoint): Check[] | undefined;
  /** What weakens the checks in the run's diff; undefined when there is no diff to read. */
  doubts(): Doubt[] | undefined;
  exists(path: string): boolean;
  read(path: string): string | undefined;
  /** The text under a heading of a markdown file. */
  section(path: string, heading: string): string | undefined;
  /** The names in a folder. Those of folders end in a slash. */
  list(folder: string): string[];
  /** What a plan says must be true in the end. */
  criteria(markdown: string): string[];
  digest(text: string): string;
}

/** What every unmet gate has. Each kind adds what it lacks. */
export interface Unmet {
  kind: string;
  hint?: string;
}

/** A run at one moment, against which gates and formulas are worked out. */
export interface Judge {
  run: Run;
  machine: Machine;
  facts: Facts;
  unmet(gates: Gate[]): Unmet[];
  areMet(gates: Gate[]): boolean;
  /** Whether the gate is unmet, and will be for the whole run. */
  isRuledOut(gate: Gate): boolean;
}
