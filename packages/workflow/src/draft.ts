import type { Run } from '@omk-skills/schema';
import { findChain } from './chain.ts';
import { isOpen } from './history.ts';
import { createJudge } from './judge.ts';
import type { Judge } from './machine.ts';
import type { World } from './world.ts';

/** A task whose boxes have to be ticked in its file. */
export interface Tick {
  path: string;
  worktree: string | undefined;
  key: string;
  /** In place of that, the boxes with these digests have to be emptied. */
  untick?: string[];
}

/** The copies of the runs that one event changes. Only these may be written to. */
export class Draft {
  readonly ticks: Tick[] = [];
  readonly #copies = new Map<string, Judge>();

  constructor(readonly world: World) {}

  /** The run's copy, with a judge for it. */
  edit(run: Run): Judge {
    const known = this.#copies.get(run.run_id);
    if (known) return known;
    // The definition is most of a run, and is replaced whole if at all.
    const { definition: _, ...state } = run;
    const copy = { ...run, ...structuredClone(state) };
    const judge = createJudge(copy, this.world.gatherFacts(copy));
    this.#copies.set(run.run_id, judge);
    return judge;
  }

  findRun(id: string | undefined): Run | undefined {
    return this.#copies.get(id ?? '')?.run ?? this.world.findRun(id);
  }

  chain(run: Run): Run[] {
    return findChain(run, (id) => this.findRun(id));
  }

  /** The copies of the open runs in its chain, the innermost first. */
  editChain(run: Run): Judge[] {
    return this.chain(run)
      .filter(isOpen)
      .map((one) => this.edit(one));
  }

  runs(): Run[] {
    return [...this.#copies.values()].map(({ run }) => run);
  }
}
