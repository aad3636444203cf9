import { staysInside } from '@omk-skills/project';
import { realFolder, type Worktree } from '@omk-skills/project/git';
import { STATE_DIR } from '@omk-skills/project/paths';
import type { Run } from '@omk-skills/schema';
import { editedSince, getMachine, isOpen, needs } from '@omk-skills/workflow';
import { type Context, judge, type Workspace } from './context.ts';
import { chainOf } from './lifecycle.ts';
import { openSnapshots } from './run-facts.ts';

/** A worktree, or with none the checkout in which the run began. */
type Place = Run['worktree'];

/** Brings an open run up to date with where the model is working, and with this release. */
export function catchUp(context: Context, run: Run, cwd: string, { runsChecks = false } = {}): void {
  if (!isOpen(run)) return;
  for (const one of chainOf(context, run)) keepStart(context, one);
  const worktree = placeOfWork(context, run, cwd, runsChecks);
  if (worktree?.path !== run.worktree?.path) run.worktree = worktree;
}

/** A run of format 1 has no snapshot and no phase texts, so it takes them from the first step that finds it. */
function keepStart({ project, catalog, harness }: Context, run: Run): void {
  const reader = openSnapshots(project, { checks: run.checks });
  if (!reader.exists(run.first_tree ?? run.start_tree)) run.first_tree = reader.current();
  const { definition } = run;
  const installed = definition.sections ? undefined : catalog.find(run.skill);
  if (installed) Object.assign(definition, { sections: installed.sections, harness: harness.id });
}

/** Of the places that the model may mean, the first that holds any work. `verify` means the one that it is run in. */
function placeOfWork(workspace: Workspace, run: Run, cwd: string, runsChecks: boolean): Place {
  const all = workspace.project.worktrees();
  if (all.length === 0) return undefined;
  const inside = all
    .filter(
      ({ folder }) =>
        staysInside(folder.dir, realFolder(cwd)) &&
        !staysInside(folder.dir, realFolder(workspace.project.root)),
    )
    .sort((a, b) => b.folder.dir.length - a.folder.dir.length)[0];
  const here = inside && placeIn(workspace, run, inside);
  const last = all.some(({ path }) => path === run.worktree?.path) ? run.worktree : undefined;
  const others = worktreesMadeFor(workspace, run);
  if (!here && !last && others.length === 0) return undefined;
  const candidates = [...(here || runsChecks ? [here] : []), last, undefined, ...others];
  const found = candidates.findIndex((place) => holdsWork(workspace, run, place));
  return found < 0 ? (here ?? last) : candidates[found];
}

/** Those that are new since the run began, and have no runs of their own. */
function worktreesMadeFor(workspace: Workspace, run: Run): Place[] {
  if (!needs(getMachine(run.definition), 'checks')) return [];
  return workspace.project
    .worktrees()
    .filter(
      ({ path, folder }) => !Object.hasOwn(run.other_worktrees ?? {}, path) && !folder.exists(STATE_DIR),
    )
    .map((worktree) => placeIn(workspace, run, worktree));
}

/** The other places with changes of this run's time, which its checks do not cover. The root is `.`. */
export function workElsewhere(workspace: Workspace, run: Run): string[] {
  return [undefined, ...worktreesMadeFor(workspace, run)]
    .filter((place) => place?.path !== run.worktree?.path && holdsWork(workspace, run, place))
    .map((place) => place?.path ?? '.');
}

function placeIn({ project }: Workspace, run: Run, { path, firstCommit }: Worktree): Place {
  if (path === run.worktree?.path) return run.worktree;
  const commit = run.other_worktrees?.[path] || firstCommit;
  const start = commit && openSnapshots(project, { ...run, worktree: { path } }).ofCommit(commit);
  return { path, start_tree: start || (run.first_tree ?? run.start_tree), step: run.history.length };
}

/** A line in .gitignore is how a worktree is commonly made room for. */
function holdsWork(workspace: Workspace, run: Run, worktree: Place): boolean {
  const start = worktree?.start_tree ?? run.first_tree ?? run.start_tree;
  return (
    editedSince(judge(workspace, { ...run, worktree }), start)?.some((path) => path !== '.gitignore') === true
  );
}
