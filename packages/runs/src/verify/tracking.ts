// Keeps each check's history in a file beside its logs, since every hook reads the whole of a run's own state.
import { basename, join } from 'node:path';
import { type CheckOutcome, trackResults } from '@omk-skills/checks';
import { removeFile } from '@omk-skills/project/file-changes';
import { isLog } from '@omk-skills/project/file-kinds';
import { LOGS_DIR } from '@omk-skills/project/paths';
import { listEntries, readIfFile, shortHash, writeWhole } from '@omk-skills/project/storage';
import type { Check, ResultDetails, Run } from '@omk-skills/schema';
import { findDoubts, listNotes, own } from '@omk-skills/workflow';
import { findStart, splitByOwner } from '../own-changes.ts';
import type { RunReader } from '../reader.ts';

/**
 * Writes a new file, and leaves the one that the run names, so a transaction that is repeated or refused loses nothing.
 * `outputs` are the files that the checks have just written.
 */
export function trackCheck(
  runs: RunReader,
  run: Run,
  { isBeforeWork, only }: { isBeforeWork: boolean; only: string[] },
  executed: CheckOutcome & { check: Check; log: string },
  outputs: string[],
): { details: ResultDetails; file: string } {
  const { project } = runs;
  const { check, log } = executed;
  const judge = runs.judge(run);
  const reader = runs.snapshots(run);
  const folder = project.folderAt(run.worktree?.path);
  const ignored = new Set([...outputs, ...run.evidence.byproducts, ...listNotes(judge.run)]);
  const counts = (path: string): boolean => !ignored.has(path) && !isLog(path);
  const listChanges = remember((snapshot) =>
    reader
      .since(snapshot)
      ?.map(({ path }) => path)
      .filter(counts),
  );
  const splitChanges = remember((snapshot, at?: string) =>
    splitByOwner(reader, run, { at, tree: snapshot }, counts),
  );

  const isInherited = run.evidence.inherited?.includes(check.name) === true;
  // A run of its own on the files as they were is the better baseline: what git ignores may have changed.
  const startsAfresh = isInherited && isBeforeWork && only.length === 0;
  const previous = startsAfresh ? undefined : own(run.evidence.histories, check.name);
  const start = findStart(runs.outermost(run));
  const hasPassed = own(run.evidence.baseline, check.name) || run.evidence.passed?.includes(check.name);
  const listOldFiles = remember((snapshot) => reader.files(snapshot));
  const { history, details } = trackResults(
    {
      check,
      outcome: executed,
      history: previous && (readIfFile(join(project.root, previous)) ?? ''),
      inheritedAt: isInherited ? { snapshot: start.tree ?? '', time: start.at } : undefined,
      isBeforeWork,
      isPartial: only.length > 0,
      hasPassed: hasPassed && !startsAfresh,
      isNewFile: run.pass && ((path) => listOldFiles(start.tree ?? '')?.has(path) === false),
      now: runs.now,
      files: { read: remember((path) => folder.read(path)) },
    },
    {
      reader,
      checks: run.checks,
      splitChanges,
      isUnchangedSince: (snapshot) => listChanges(snapshot)?.length === 0,
      diffDoubts: findDoubts(judge) ?? [],
    },
  );

  const ending = `.${shortHash(check.name)}.history.json`;
  const file = log.replace(/\.log$/, ending);
  const dir = `${LOGS_DIR}/${run.run_id}`;
  // Their names begin with the time.
  for (const { name } of listEntries(join(project.root, dir)))
    if (name.endsWith(ending) && name < basename(previous ?? '')) removeFile(join(project.root, dir, name));
  writeWhole(join(project.root, file), history);
  return { details, file };
}

function remember<Value, Rest extends unknown[]>(
  compute: (key: string, ...rest: Rest) => Value,
): (key: string, ...rest: Rest) => Value {
  const known = new Map<string, Value>();
  return (key, ...rest) => {
    if (!known.has(key)) known.set(key, compute(key, ...rest));
    return known.get(key) as Value;
  };
}
