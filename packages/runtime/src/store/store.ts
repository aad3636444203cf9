import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Conversation, Run } from '@omk-skills/schema';
import { textOf } from '../json-hooks.ts';
import { ensureDir } from './files.ts';
import { acquireLock } from './lock.ts';
import { conversationFile, latestOfSkillFile, latestRunFile, RUNS_DIR, runFile, STATE_DIR } from './paths.ts';
import { type Json, parseObject, Records, readIfFile } from './records.ts';
import { isConversation, isRun } from './soundness.ts';

export type RunSummary = Pick<
  Run,
  'run_id' | 'skill' | 'status' | 'task' | 'updated_at' | 'artifacts' | 'continues'
>;

/** A state file as oh-my-kimi wrote them, before there was a format version. */
export function isLegacy(json: Json): boolean {
  return json.format === undefined;
}

/** Runs and conversations as plain objects: change them, and the transaction saves what differs. */
export class Store {
  readonly records: Records;
  readonly #root: string;
  readonly #runs = new Map<string, { run: Run; asRead?: string }>();
  readonly #conversations = new Map<string, Conversation>();
  #summaries: RunSummary[] | undefined;

  constructor(root: string) {
    this.#root = root;
    this.records = new Records(root);
  }

  run(id: string | undefined): Run | undefined {
    if (id === undefined) return undefined;
    if (!this.#runs.has(id)) {
      const run = this.records.read(runFile(this.#root, id), (json) => json.run_id === id && isRun(json)) as
        | Run
        | undefined;
      if (run) this.#runs.set(id, { run, asRead: JSON.stringify(run) });
    }
    return this.#runs.get(id)?.run;
  }

  add(run: Run): void {
    this.#runs.set(run.run_id, { run });
  }

  /** Every run, the most recently changed first. Cheap, because a run is checked only when it is opened. */
  summaries(): RunSummary[] {
    this.#summaries ??= this.#runFiles()
      .map((file) => parseObject(readIfFile(file) ?? '') as Partial<RunSummary> | undefined)
      .filter(
        (run): run is RunSummary => typeof run?.run_id === 'string' && typeof run.updated_at === 'string',
      );
    const opened = [...this.#runs.values()].map(({ run }) => run);
    const others = this.#summaries.filter(({ run_id }) => !this.#runs.has(run_id));
    return [...opened, ...others].sort(
      (a, b) => Number(a.updated_at < b.updated_at) - Number(a.updated_at > b.updated_at),
    );
  }

  #runFiles(): string[] {
    const dir = join(this.#root, RUNS_DIR);
    return (existsSync(dir) ? readdirSync(dir) : [])
      .filter((name) => name.endsWith('.json'))
      .map((name) => join(dir, name));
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
    return this.run(textOf(this.latest()?.run_id) || undefined);
  }

  retireLegacy(skill?: string): void {
    const copy = this.latest(skill);
    if (copy && isLegacy(copy)) this.records.setAside(this.#copyFile(skill), 'imported');
  }

  #copyFile(skill?: string): string {
    return skill === undefined ? latestRunFile(this.#root) : latestOfSkillFile(this.#root, skill);
  }

  changedRuns(): Run[] {
    return [...this.#runs.values()]
      .filter(({ run, asRead }) => JSON.stringify(run) !== asRead)
      .map(({ run }) => run);
  }

  /** The runs go first: they are the truth, and all else can be rebuilt from them. */
  stage(): void {
    const changed = this.changedRuns();
    for (const run of changed) {
      run.active = run.status === 'active';
      if (this.#runs.get(run.run_id)?.asRead) run.updated_at = new Date().toISOString();
      this.records.write(runFile(this.#root, run.run_id), run);
    }
    for (const [session, conversation] of this.#conversations) {
      const isBlank = !session || JSON.stringify(conversation) === JSON.stringify(blankConversation(session));
      this.records.write(conversationFile(this.#root, session), isBlank ? undefined : conversation);
    }
    const fronts = new Set([...this.#conversations.values()].map(({ front }) => front));
    const prominence = ({ active, run_id }: Run): number => Number(active) * 2 + Number(fronts.has(run_id));
    for (const run of changed.sort((a, b) => prominence(a) - prominence(b))) {
      for (const skill of [run.skill, undefined]) {
        this.retireLegacy(skill);
        this.records.write(this.#copyFile(skill), run);
      }
    }
  }
}

function blankConversation(session: string): Conversation {
  return { format: 1, session_id: session, ruled_out: [], subagents: [] };
}

/**
 * Runs `step` without the lock first. A step that changes nothing is then done, having written nothing;
 * any other has by then read the slow things, so its second run holds the lock only briefly.
 */
export function transact<Result>(
  root: string,
  step: (store: Store) => Result,
): { result: Result; warnings: string[] } {
  const attempt = (): { result: Result; warnings: string[]; records: Records } => {
    const store = new Store(root);
    const result = step(store);
    store.stage();
    return { result, warnings: store.records.warnings, records: store.records };
  };
  const rehearsal = attempt();
  if (!rehearsal.records.hasChanges()) return rehearsal;

  ensureDir(root, join(root, STATE_DIR));
  for (;;) {
    const lock = acquireLock(join(root, STATE_DIR, 'lock'));
    try {
      const outcome = attempt();
      if (!lock.isHeld()) continue;
      outcome.records.flush();
      return outcome;
    } finally {
      lock.release();
    }
  }
}
