import type { HarnessTraits } from '@omk-skills/adapter-kit';
import type { Catalog } from '@omk-skills/bundle';
import type { Project } from '@omk-skills/project';
import type { Run } from '@omk-skills/schema';
import { createJudge, type Judge } from '@omk-skills/workflow';
import { gatherFacts } from './run-facts.ts';
import type { Store } from './store/store.ts';

/** A project and its stored runs, for one step. */
export interface Workspace {
  project: Project;
  store: Store;
  /** The time of this step, in ISO form. */
  now: string;
}

/** The same, seen from a harness with its installed skills. */
export interface Context extends Workspace {
  catalog: Catalog;
  harness: HarnessTraits;
}

export function judge({ project, now }: Workspace, run: Run): Judge {
  return createJudge(run, gatherFacts(project, run, now));
}
