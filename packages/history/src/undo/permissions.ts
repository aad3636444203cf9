// Git knows only whether a file is executable. The rest comes from the survey at the start of a turn.
import { fromRaw, joinRaw, statFile } from '@omk-skills/project/raw-paths';
import type { Span } from '@omk-skills/workflow';
import type { Changes, WorkChange } from '../work/changes.ts';
import type { WorkFolder } from '../work/folder.ts';
import { readContent } from './file-state.ts';
import type { Goal } from './steps.ts';

const LINK = '120000';

/** Those that the file had before the change. Without a record of them, as it has them now, or as a new one would. */
export function choosePermissions(
  { reader }: WorkFolder,
  { base, rawPath, before, isPulled }: WorkChange,
  now: number | undefined,
): number | undefined {
  if (before?.mode === LINK) return undefined;
  const recorded = reader.readSurvey(base)?.files.get(rawPath)?.permissions;
  if (recorded !== undefined && !isPulled) return recorded;
  const permissions = now ?? 0o666 & ~process.umask();
  const isExecutable = before?.mode === '100755' && process.platform !== 'win32';
  if (isExecutable === Boolean(permissions & 0o100)) return permissions;
  return isExecutable ? permissions | ((permissions & 0o444) >> 2) : permissions & ~0o111;
}

/** Whether the file was last touched in one of the spans, be it only by a `chmod`. */
export function wasTouchedDuring(dir: string, rawPath: string, spans: Span[]): boolean {
  const time = Math.floor(statFile(joinRaw(dir, rawPath))?.ctimeMs ?? 0);
  return spans.some(({ from, to }) => time >= Date.parse(from.at) && (!to || time <= Date.parse(to.at)));
}

/** For the files of which the run changed nothing but the permissions. No snapshot shows that. */
export function listPermissionGoals({ dir, reader }: WorkFolder, { spans }: Changes): Goal[] {
  const surveyed = spans.map((span) => ({ span, files: reader.readSurvey(span.from)?.files }));
  const goals: Goal[] = [];
  for (const rawPath of surveyed.at(-1)?.files?.keys() ?? []) {
    const stats = statFile(joinRaw(dir, rawPath));
    if (!stats?.isFile()) continue;
    const turn = surveyed.find(({ span, files }) => {
      const recorded = files?.get(rawPath)?.permissions;
      return (
        recorded !== undefined && recorded !== (stats.mode & 0o777) && wasTouchedDuring(dir, rawPath, [span])
      );
    });
    if (!turn || reader.since(turn.span.from.tree ?? '')?.some(({ path }) => path === fromRaw(rawPath)))
      continue;
    const permissions = turn.files?.get(rawPath)?.permissions;
    goals.push({
      rawPath,
      wanted: (found) => ({ wanted: found && { ...readContent(dir, rawPath, found), permissions } }),
      objection: () => undefined,
    });
  }
  return goals;
}
