import { type Catalog, openCatalog } from '@omk-skills/bundle';
import { openProject, type Project } from '@omk-skills/project';
import type { Run } from '@omk-skills/schema';
import {
  computedFields,
  type InstalledSkill,
  isOpen,
  type Owner,
  type RunEvent,
  type Seed,
  type Transitioned,
  transition,
  type World,
} from '@omk-skills/workflow';
import { writeTick } from './checklists.ts';
import { RunReader } from './reader.ts';
import { newRunId, prepareRun } from './start/prepare-run.ts';
import { type LegacyFiles, Store } from './store/store.ts';
import { type Transacted, transact } from './store/transaction.ts';

export interface WriterOptions {
  /** Words the `reason` that is saved with a paused run, for programs that read its file. */
  explainPause(run: Run): string | undefined;
  /** The installed skills and their harness. Without them, no run can be created. */
  catalog?: Catalog;
  harnessId?: string;
}

/**
 * Runs `step` as one transaction, and saves what it has changed. If another writer comes between, the step runs
 * again: so it must change nothing but runs and conversations.
 */
export function changeRuns<Result>(
  root: string,
  options: WriterOptions,
  step: (runs: RunWriter) => Result,
): Transacted<Result> {
  const project = openProject(root);
  return transact(root, (store) => {
    const runs = new RunWriter(project, store, options);
    const result = step(runs);
    store.stage((run) => ({ computed: computedFields(runs.judge(run)), reason: options.explainPause(run) }));
    return result;
  });
}

/** Shows what `step` would do, and saves none of it. */
export function previewRuns<Result>(
  root: string,
  options: WriterOptions,
  step: (runs: RunWriter) => Result,
): Result {
  return step(new RunWriter(openProject(root), new Store(root), options));
}

/** The only writer of a run. A run that it gave earlier is out of date after any change: take the one it returns. */
export class RunWriter extends RunReader {
  readonly catalog: Catalog;
  readonly harnessId: string | undefined;
  readonly #world: World;

  constructor(project: Project, store: Store, { catalog = openCatalog([]), harnessId }: WriterOptions) {
    super(project, store);
    this.catalog = catalog;
    this.harnessId = harnessId;
    this.#world = {
      findRun: (id) => this.find(id),
      findSkill: catalog.find,
      canonicalName: catalog.canonical,
      gatherFacts: (run) => this.judge(run).facts,
      // Stored at once, so that the next run to be prepared keeps clear of its paths.
      prepareRun: (skill, seed, caller) => store.put(prepareRun(this, skill, seed, caller)),
      newRunId,
    };
  }

  /** Makes a run, and sends it its first event. With an empty `session_id`, no conversation owns it yet. */
  create(skill: Required<InstalledSkill>, seed: Seed, first: RunEvent = { kind: 'begin' }): Transitioned {
    return this.send(this.#world.prepareRun(skill, seed).run_id, first);
  }

  /** Gives a run that was reserved for a conversation to that conversation. */
  attach(id: string, owner: Owner): Run {
    const { run } = this.send(id, { kind: 'attached', ...owner });
    this.#makeCurrent(run);
    return run;
  }

  send(id: string, event: RunEvent): Transitioned {
    const before = this.get(id);
    const result = transition(before, event, this.#world);
    for (const run of result.changed) this.store.put(run);
    for (const tick of result.ticks) this.store.records.beforeFlush(() => writeTick(this.project, tick));
    if (result.entered) this.#makeCurrent(result.entered);
    if ((event.kind === 'pause' || event.kind === 'cancel') && isOpen(before)) this.#barRestart(result.run);
    return result;
  }

  /** Like `findCurrent`, after it has mended what a writer that stalled through a cancel may have left. */
  openCurrent(session: string): Run | undefined {
    const run = this.findCurrent(session);
    const isOrphan = run && this.find(run.caller)?.status === 'cancelled';
    return isOrphan ? this.send(run.run_id, { kind: 'cancel' }).run : run;
  }

  /** The state files that oh-my-kimi wrote, where ours now are. */
  get legacyFiles(): LegacyFiles {
    return this.store;
  }

  /** Has `.omk/` made, with its .gitignore, for a file that the model is about to write there. */
  claimFolder(): void {
    this.store.records.claimFolder();
  }

  #makeCurrent(run: Run): void {
    const previous = this.findCurrent(run.session_id);
    const isOtherWork = !this.chain(run).some(({ run_id }) => run_id === previous?.run_id);
    if (previous?.status === 'active' && isOtherWork) {
      const pause = { cause: 'superseded', detail: this.outermost(run).skill } as const;
      this.send(previous.run_id, { kind: 'pause', pause });
    }
    this.conversation(run.session_id).front = run.run_id;
  }

  /** Keeps the model from undoing a pause or a cancel, or dodging a cap, before the user has spoken again. */
  #barRestart(run: Run): void {
    // Without hooks no prompt would ever lift the bar.
    if (run.unproven.includes('hooks')) return;
    const conversation = this.conversation(run.session_id);
    const skills = this.chain(run).map(({ skill }) => skill);
    conversation.ruled_out = [...new Set([...conversation.ruled_out, ...skills])];
  }
}
