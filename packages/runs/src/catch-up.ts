import { staysInside } from '@omk-skills/project';
import { realFolder, type Worktree } from '@omk-skills/project/git';
import { STATE_DIR } from '@omk-skills/project/paths';
import type { Run } from '@omk-skills/schema';
import { editedSince, getMachine, needs } from '@omk-skills/workflow';
import { openSnapshots } from './facts.ts';
import type { RunReader } from './reader.ts';
import type { RunWriter } from './writer.ts';

/** A worktree, or with none the checkout in which the run began. */
type Checkout = Run['worktree'];

/** Brings an active run up to date with where the model is working, and with this release. */
export function catchUp(runs: RunWriter, id: string, cwd: string, { runsChecks = false } = {}): Run {
  for (const run of runs.chain(runs.get(id))) fillGaps(runs, run);
  const run = runs.get(id);
  const worktree = findPlaceOfWork(runs, run, cwd, runsChecks);
  return worktree?.path === run.worktree?.path
    ? run
    : runs.send(id, { kind: 'caught-up', movedTo: { worktree } }).run;
}

/** A run of format 1 has no snapshot and no phase texts, so it takes them from the first step that finds it. */
function fillGaps(runs: RunWriter, run: Run): void {
  const snapshots = openSnapshots(runs.project, { checks: run.checks });
  const firstSnapshot = snapshots.exists(run.first_tree ?? run.start_tree) ? undefined : snapshots.current();
  const installed = run.definition.sections ? undefined : runs.catalog.find(run.skill);
  const texts = installed && { sections: installed.sections, harness: runs.harnessId };
  if (firstSnapshot || texts) runs.send(run.run_id, { kind: 'caught-up', firstSnapshot, texts });
}

/** Of the places that the model may mean, the first that holds any work. `verify` means the one that it is run in. */
function findPlaceOfWork(runs: RunReader, run: Run, cwd: string, runsChecks: boolean): Checkout {
  const all = runs.project.worktrees();
  if (all.length === 0) return undefined;
  const inside = all
    .filter(
      ({ folder }) =>
        staysInside(folder.dir, realFolder(cwd)) && !staysInside(folder.dir, realFolder(runs.project.root)),
    )
    .sort((a, b) => b.folder.dir.length - a.folder.dir.length)[0];
  const here = inside && describeWorktree(runs, run, inside);
  const last = all.some(({ path }) => path === run.worktree?.path) ? run.worktree : undefined;
  const others = listWorktreesMadeSince(runs, run);
  if (!here && !last && others.length === 0) return undefined;
  const candidates = [...(here || runsChecks ? [here] : []), last, undefined, ...others];
  const found = candidates.findIndex((place) => holdsWork(runs, run, place));
  return found < 0 ? (here ?? last) : candidates[found];
}

/** Those that are new since the run began, and have no runs of their own. */
function listWorktreesMadeSince(runs: RunReader, run: Run): Checkout[] {
  if (!needs(getMachine(run.definition), 'checks')) return [];
  return runs.project
    .worktrees()
    .filter(
      ({ path, folder }) => !Object.hasOwn(run.other_worktrees ?? {}, path) && !folder.exists(STATE_DIR),
    )
    .map((worktree) => describeWorktree(runs, run, worktree));
}

/** The other places with changes of this run's time, which its checks do not cover. The root is `.`. */
export function findWorkElsewhere(runs: RunReader, run: Run): string[] {
  return [undefined, ...listWorktreesMadeSince(runs, run)]
    .filter((place) => place?.path !== run.worktree?.path && holdsWork(runs, run, place))
    .map((place) => place?.path ?? '.');
}

function describeWorktree({ project }: RunReader, run: Run, { path, firstCommit }: Worktree): Checkout {
  if (path === run.worktree?.path) return run.worktree;
  const commit = run.other_worktrees?.[path] || firstCommit;
  const start = commit && openSnapshots(project, { ...run, worktree: { path } }).ofCommit(commit);
  return { path, start_tree: start || (run.first_tree ?? run.start_tree), step: run.history.length };
}

/** A line in .gitignore is how a worktree is commonly made room for. */
function holdsWork(runs: RunReader, run: Run, worktree: Checkout): boolean {
  const start = worktree?.start_tree ?? run.first_tree ?? run.start_tree;
  return editedSince(runs.judge({ ...run, worktree }), start)?.some((path) => path !== '.gitignore') === true;
}
