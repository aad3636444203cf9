import { openProject, type Project } from '@omk-skills/project';
import type { Conversation, Run } from '@omk-skills/schema';
import { type Chain, createJudge, findChain, isOpen, type Judge, listTurns } from '@omk-skills/workflow';
import { gatherFacts, openSnapshots } from './facts.ts';
import { refuse } from './problem.ts';
import { FORMAT } from './store/migrations.ts';
import type { Damage } from './store/records.ts';
import { type RunListing, Store } from './store/store.ts';

const DEFAULT_IDLE_MINUTES = 240;

/** A project's runs at one moment. Reading changes nothing, and the runs that it gives are frozen. */
export class RunReader {
  /** The moment, in ISO form. */
  readonly now = new Date().toISOString();

  constructor(
    readonly project: Project,
    protected readonly store: Store,
  ) {}

  find(id: string | undefined): Run | undefined {
    return this.store.run(id);
  }

  /** Refuses if there is no such run. */
  get(id: string): Run {
    const run = this.find(id);
    if (run) return run;
    const kind = this.damage().length > 0 ? 'run-damaged' : 'no-such-run';
    return refuse({ kind, runId: id, root: this.project.root });
  }

  /** Every run, the most recently changed first. Cheap, because a run is checked only when it is opened. */
  list(): RunListing[] {
    return this.store.list();
  }

  /** False for a run that a later release wrote, which `find` would refuse. */
  canRead({ format }: RunListing): boolean {
    return format <= FORMAT;
  }

  /** The run that skill-active.json is a copy of. */
  findLatest(): Run | undefined {
    return this.store.latestRun();
  }

  /** A conversation's current run, if it still owns that. An empty owner matches nobody. */
  findCurrent(session: string): Run | undefined {
    const run = session ? this.find(this.conversation(session).front) : undefined;
    return run?.session_id === session ? run : undefined;
  }

  /** Where the work that began with a run has got to: through handoffs and calls, to the innermost run. */
  findWork(id: string): Run | undefined {
    const seen = new Set<string>();
    let run = this.find(id);
    while (run && !seen.has(run.run_id)) {
      seen.add(run.run_id);
      const outermost = this.outermost(run);
      run = this.find(outermost.handed_to) ?? outermost;
    }
    return run && (this.findCurrent(run.session_id) ?? this.chain(run).find(isOpen) ?? run);
  }

  chain(run: Run): Chain {
    return findChain(run, (id) => this.find(id));
  }

  outermost(run: Run): Run {
    return this.chain(run).at(-1) ?? run;
  }

  /** What is remembered of a conversation. Within `changeRuns`, what is written to it is saved. */
  conversation(session: string): Conversation {
    return this.store.conversation(session);
  }

  /** For questions about the run's gates and evidence. */
  judge(run: Run): Judge {
    return createJudge(
      run,
      gatherFacts(this.project, run, this.now, (session) => this.conversation(session)),
    );
  }

  /** The snapshots of the folder that holds the run's work. */
  snapshots(run: Run): ReturnType<typeof openSnapshots> {
    return openSnapshots(this.project, run);
  }

  isIdle({ updated_at }: Pick<Run, 'updated_at'>): boolean {
    return Date.parse(this.now) - Date.parse(updated_at) > this.readIdleMinutes() * 60_000;
  }

  readIdleMinutes(): number {
    return this.project.config().idleMinutes ?? DEFAULT_IDLE_MINUTES;
  }

  /** The other pieces of work that have a turn open in the same checkout. */
  listOthersInTurn(own: Run): Run[] {
    const ownIds = this.chain(own).map(({ run_id }) => run_id);
    return this.list()
      .filter(
        (one) =>
          one.status === 'active' && !ownIds.includes(one.run_id) && this.canRead(one) && !this.isIdle(one),
      )
      .flatMap(({ run_id }) => this.find(run_id) ?? [])
      .filter(
        (other) =>
          !other.caller && !listTurns(other).at(-1)?.to && other.worktree?.path === own.worktree?.path,
      );
  }

  /** The files that were read so far and found damaged. */
  damage(): Damage[] {
    return this.store.records.damage;
  }
}

export function readRuns(root: string): RunReader {
  return new RunReader(openProject(root), new Store(root));
}
