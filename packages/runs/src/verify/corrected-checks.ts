// The user corrects a run's checks by editing the config while the model is not at work.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { addOwnChecks, listProjectChecks } from '@omk-skills/checks';
import type { Project, ProjectProblem } from '@omk-skills/project';
import { parseConfig } from '@omk-skills/project/config';
import { CONFIG_FILE } from '@omk-skills/project/paths';
import type { SnapshotReader } from '@omk-skills/project/snapshots';
import type { Check, Run, TurnPoint } from '@omk-skills/schema';
import { Refusal } from '@omk-skills/workflow';

/** The run's checks as the config now has them, if its `verify` has been edited since the model's turn ended. */
export function findCorrectedChecks(
  project: Project,
  reader: SnapshotReader,
  run: Run,
  turnEnd: TurnPoint,
): Check[] | undefined {
  try {
    if (!isVerifyEdited(project, reader, turnEnd)) return undefined;
    const checks = listProjectChecks(project, project.folderAt(run.worktree?.path));
    return addOwnChecks(project, checks, run.definition.workflow, run.slug);
  } catch (error) {
    // A faulty config lists nothing, and the prompt hook says so. Its next edit is taken up.
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function isVerifyEdited(
  project: Project,
  reader: SnapshotReader,
  { at, tree, worktree }: TurnPoint,
): boolean {
  const saved = statSync(join(project.root, CONFIG_FILE), { throwIfNoEntry: false })?.mtimeMs;
  // No snapshot shows a config that git ignores, or an edit after a turn whose end was not seen.
  const wasSaved = saved !== undefined && saved > Date.parse(at) + 1;
  const change = tree && !worktree ? reader.since(tree)?.find(({ path }) => path === CONFIG_FILE) : undefined;
  if (!change || !reader.hasContents(tree ?? '')) return wasSaved;
  // An edit of another key must not bring in a list that the model wrote.
  const before = change.before && reader.contents([change]).get(change.before.id);
  return (
    JSON.stringify(before && parseConfig(before).config.verify) !== JSON.stringify(project.config().verify)
  );
}

/** Why the config gives no list of checks, if it does not. */
export function findConfigProblem(project: Project): ProjectProblem | undefined {
  try {
    // Only a list that is written out can be wrong, and discovering one takes long.
    if (project.config().verify) listProjectChecks(project, project.folderAt(undefined));
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.problem;
    throw error;
  }
}
