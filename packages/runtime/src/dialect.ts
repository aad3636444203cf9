import type { Decision, HookEvent } from './events.ts';

export type Payload = Record<string, unknown>;
export type Environment = Record<string, string | undefined>;

/** Everything that the runtime needs to know of a harness. */
export interface Dialect {
  id: string;
  /** Undefined for an event that is none of our business. */
  parse(payload: Payload, env: Environment): HookEvent | undefined;
  /** What to print; undefined prints nothing. */
  format(decision: Decision, payload: Payload): object | undefined;
  /** A prompt event as the harness would send it. */
  samplePrompt(cwd: string, session: string, text: string): string;
  /** The most that one answer of a hook can carry to the model. */
  contextBytes: number;
  /** The skill that a leading `/command` means in this harness, if any. */
  slash(command: string): string | undefined;
  /** The variable that tells a shell command which conversation it serves. */
  sessionVariable?: string;
  /** How to name a role to the model. */
  role(name: string): string;
  /** How the model can load a skill that is too long for a hook to deliver. Default: read the file. */
  loadSkill?(name: string): string;
  /** Where a stop cannot be held more than once, the harness's goal keeps the loop going. */
  goal?: Record<'start' | 'suspend' | 'finish', string>;
  /** What the user can do, where the harness may keep hooks from running or commands from writing. */
  remedies?: { hooks?: string; writes?(root: string): string };
}

/** A bundle on disk, and the harness that it was built for. */
export interface Host {
  dialect: Dialect;
  bundleDir: string;
}
