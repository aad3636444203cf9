import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  cancelledFile,
  conversationFile,
  latestOfSkillFile,
  latestRunFile,
  RUNS_DIR,
  runFile,
} from '@omk-skills/project/paths';
import { readIfFile } from '@omk-skills/project/storage';
import type { Conversation, Run } from '@omk-skills/schema';
import { isConversation, isRun } from '@omk-skills/schema/soundness';
import { asText, type Json, parseObject } from '@omk-skills/text';
import { FORMAT, isLegacy } from './migrations.ts';
import { Records } from './records.ts';

export type RunListing = Pick<
  Run,
  'run_id' | 'skill' | 'status' | 'task' | 'updated_at' | 'artifacts' | 'continues' | 'pass'
> & {
  format: number;
};

export type LegacyFiles = Pick<Store, 'latest' | 'retireLegacy'>;

/** The keys of a saved run that follow from the others. */
type DeriveKeys = (run: Run) => Pick<Run, 'computed' | 'reason'>;

/** Runs are frozen, and replaced with `put`. Conversations are plain objects. `stage` saves what differs. */
export class Store {
  readonly records: Records;
  readonly #root: string;
  readonly #runs = new Map<string, { run: Run; asRead?: string }>();
  readonly #conversations = new Map<string, Conversation>();
  #listings: RunListing[] | undefined;

  constructor(root: string) {
    this.#root = root;
    this.records = new Records(root);
  }

  run(id: string | undefined): Run | undefined {
    if (id === undefined) return undefined;
    if (!this.#runs.has(id)) {
      const read = (file: string): Run | undefined =>
        this.records.read(file, (json) => json.run_id === id && isRun(json)) as Run | undefined;
      const stored = read(runFile(this.#root, id));
      const run =
        stored?.status === 'cancelled' ? stored : stored && (read(cancelledFile(this.#root, id)) ?? stored);
      if (run) this.#runs.set(id, { run: freezeRun(run), asRead: JSON.stringify(stored) });
    }
    return this.#runs.get(id)?.run;
  }

  put(run: Run): Run {
    this.#runs.set(run.run_id, { run: freezeRun(run), asRead: this.#runs.get(run.run_id)?.asRead });
    return run;
  }

  list(): RunListing[] {
    this.#listings ??= this.records
      .list(join(this.#root, RUNS_DIR))
      .map((file) => parseObject(readIfFile(file) ?? '') as Partial<RunListing> | undefined)
      .filter(
        (run): run is RunListing => typeof run?.run_id === 'string' && typeof run.updated_at === 'string',
      );
    const opened = [...this.#runs.values()].map(({ run }) => run);
    const others = this.#listings.filter(({ run_id }) => !this.#runs.has(run_id));
    return [...opened, ...others].sort(
      (a, b) => Number(a.updated_at < b.updated_at) - Number(a.updated_at > b.updated_at),
    );
  }

  conversation(session: string): Conversation {
    const conversation =
      this.#conversations.get(session) ??
      (this.records.read(conversationFile(this.#root, session), isConversation) as
        | Conversation
        | undefined) ??
      blankConversation(session);
    this.#conversations.set(session, conversation);
    return conversation;
  }

  /** skill-active.json, or a skill's own copy. It may be oh-my-kimi's. */
  latest(skill?: string): Json | undefined {
    return this.records.read(
      this.#copyFile(skill),
      (json) => isLegacy(json) || typeof json.run_id === 'string',
    );
  }

  /** The run that skill-active.json is a copy of. */
  latestRun(): Run | undefined {
    return this.run(asText(this.latest()?.run_id) || undefined);
  }

  retireLegacy(skill?: string): void {
    const copy = this.latest(skill);
    if (copy && isLegacy(copy)) this.records.setAside(this.#copyFile(skill), 'imported');
  }

  #copyFile(skill?: string): string {
    return skill === undefined ? latestRunFile(this.#root) : latestOfSkillFile(this.#root, skill);
  }

  #changedRuns(): Run[] {
    return [...this.#runs.values()]
      .filter(({ run, asRead }) => JSON.stringify(run) !== asRead)
      .map(({ run }) => run);
  }

  /** The runs that this transaction saves as if they went on, though another has cancelled them since. */
  overtakenRuns(): Run[] {
    return this.#changedRuns().filter(
      ({ run_id, status }) => status !== 'cancelled' && existsSync(cancelledFile(this.#root, run_id)),
    );
  }

  /** The runs go first: they are the truth, and all else can be rebuilt from them. */
  stage(derive: DeriveKeys): void {
    const changed = this.#changedRuns().map((run) => {
      const isNew = this.#runs.get(run.run_id)?.asRead === undefined;
      const updated_at = isNew ? run.updated_at : new Date().toISOString();
      return { ...run, ...derive(run), active: run.status === 'active', updated_at };
    });
    for (const run of changed) {
      if (run.status === 'cancelled') this.records.write(cancelledFile(this.#root, run.run_id), run);
      this.records.write(runFile(this.#root, run.run_id), run);
    }
    for (const [session, conversation] of this.#conversations) {
      const isBlank = !session || JSON.stringify(conversation) === JSON.stringify(blankConversation(session));
      this.records.write(conversationFile(this.#root, session), isBlank ? undefined : conversation);
    }
    const current = new Set([...this.#conversations.values()].map(({ front }) => front));
    const prominence = ({ active, run_id }: Run): number => Number(active) * 2 + Number(current.has(run_id));
    for (const run of changed.sort((a, b) => prominence(a) - prominence(b))) {
      for (const skill of [run.skill, undefined]) {
        this.retireLegacy(skill);
        this.records.write(this.#copyFile(skill), run);
      }
    }
  }
}

function blankConversation(session: string): Conversation {
  return { format: FORMAT, session_id: session, ruled_out: [], subagents: [] };
}

/** So that a write outside `transition` throws. The definition is large, and nothing has a reason to write to it. */
function freezeRun(run: Run): Run {
  const { definition: _, ...state } = run;
  Object.values(state).forEach(freezeDeeply);
  return Object.freeze(run);
}

function freezeDeeply(value: unknown): void {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return;
  Object.values(Object.freeze(value)).forEach(freezeDeeply);
}
