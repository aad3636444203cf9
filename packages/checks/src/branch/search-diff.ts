// The doubts in a branch's diff, and the checks that it has lost.
import type { Project } from '@omk-skills/project';
import type { CheckCommand } from '../commands/scripts.ts';
import { discoverChecks } from '../discovery/discover.ts';
import type { ProjectFiles } from '../discovery/files.ts';
import { type DiffFindings, findWeakening, selectFilesToRead, type Weakening } from '../weakening/index.ts';
import { readWorkingFile } from './changes.ts';
import type { CommitFiles } from './commit-files.ts';

interface NamedCheck extends CheckCommand {
  name: string;
}

export function searchDiff(
  project: Project,
  before: CommitFiles,
  changedPaths: string[],
  checks: CheckCommand[],
): DiffFindings {
  const lost = project.config().verify ? [] : listLostChecks(before, project);
  const all = [...checks, ...lost];
  const paths = selectFilesToRead(changedPaths, all, before);
  before.readAhead(paths);
  const files = paths.map((path) => ({
    path,
    before: before.read(path),
    after: readWorkingFile(project.root, path),
  }));
  const { doubts, changedExpectations } = findWeakening(files, all, project);
  // Where a script is gone, its file has a doubt that says so.
  const isExplained = ({ run }: NamedCheck): boolean =>
    doubts.some(
      ({ kind, text }) => kind === 'check-changed' && text.startsWith(`${run.split(' ').at(-1)}: `),
    );
  const gone = lost
    .filter((check) => !isExplained(check))
    .map(({ name, run }): Weakening => ({ path: `check:${name}`, kind: 'check-changed', text: run }));
  return { doubts: [...doubts, ...gone], changedExpectations };
}

/** Those that were found on the base, and are not found now. Which tools are installed has no say in that. */
function listLostChecks(before: ProjectFiles, after: ProjectFiles): NamedCheck[] {
  const [old = [], now = []] = [before, after].map((files) => discoverChecks(files, () => true).checks);
  return old
    .filter((check) => !now.some(({ name }) => name === check.name))
    .map(({ run, name = run, cwd = '.' }) => ({ name, run, cwd }));
}
