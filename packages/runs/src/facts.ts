import { posix } from 'node:path';
import type { Project } from '@omk-skills/project';
import { findOutputFolder, isLog, isSource, looksLikeTest } from '@omk-skills/project/file-kinds';
import { readChangeTime } from '@omk-skills/project/raw-paths';
import type { SnapshotReader } from '@omk-skills/project/snapshots';
import { listChangedOutside, matchesFingerprint } from '@omk-skills/project/snapshots';
import { shortHash } from '@omk-skills/project/storage';
import type { Conversation, Run } from '@omk-skills/schema';
import { createMatcher, type Facts } from '@omk-skills/workflow';
import { isOnlyTicked } from './checklists.ts';
import { readCriteria } from './criteria.ts';
import { listOwnChanges, readWeakening } from './own-changes.ts';
import { readSection } from './sections.ts';
import { readLastStep } from './transcript.ts';
import { findCorrectedChecks } from './verify/corrected-checks.ts';

type WorkFolders = Pick<Run, 'checks'> & { worktree?: { path: string } };

/** The files that a run is about: those of its worktree, and every file and folder that a check names. */
export function openSnapshots(project: Project, { checks, worktree }: WorkFolders): SnapshotReader {
  const named = checks.flatMap(({ cwd, paths = [] }) => [cwd, ...paths.map(leadingFolder)]);
  const folders = named
    .map((path) => posix.join('/', path.replaceAll('\\', '/'), '/').slice(1))
    .filter(Boolean);
  return project.snapshots.of(project.folderAt(worktree?.path).dir, [...new Set(folders)].sort());
}

/** The part of a pattern before its first wildcard. */
function leadingFolder(pattern: string): string {
  return pattern.startsWith('!') ? '' : pattern.replace(/[^/]*[*?[].*/, '');
}

export function gatherFacts(
  project: Project,
  run: Run,
  now: string,
  findConversation: (session: string) => Conversation,
): Facts {
  const reader = (): SnapshotReader => openSnapshots(project, run);
  const read = (path: string): string | undefined => {
    const there = project.folderAt(run.worktree?.path).read(path);
    // The model may be kept from writing the root's `.omk/` once it is in a worktree.
    return there ?? (path.startsWith('.omk/') ? project.read(path) : undefined);
  };
  return {
    now,
    snapshot: () => reader().current(),
    changedSince: (snapshot, paths) => changedSince(reader(), run, snapshot, paths),
    survey: () => reader().survey(),
    changedDuring: (spans) =>
      listOwnChanges(reader(), spans)
        ?.filter((change) => !isOnlyTicked(reader(), run, change))
        .map(({ path }) => path),
    changedAfter: (snapshot, time) =>
      (reader().compare(snapshot, reader().current()) ?? [])
        .filter(({ rawPath }) => Math.floor(readChangeTime(reader().dir, rawPath)) > Date.parse(time))
        .map(({ path }) => path),
    ignoredChangedAfter: (time, paths) =>
      listChangedOutside(reader(), time, paths ? createMatcher(paths) : isCodeOrBuilt),
    lastStepInTranscript: () =>
      readLastStep(run.session_id ? findConversation(run.session_id).transcript : undefined),
    isLog,
    looksLikeTest,
    correctedChecks: (turnEnd) => findCorrectedChecks(project, reader(), run, turnEnd),
    doubts: () => readWeakening(reader(), run)?.doubts,
    exists: (path) => project.exists(path) || read(path) !== undefined,
    read,
    section: (path, heading) => readSection(read(path) ?? '', heading),
    list: (folder) => project.folderAt(run.worktree?.path).list(folder),
    criteria: readCriteria,
    digest: shortHash,
  };
}

/** Other ignored files, such as a local database, may never stop changing. */
function isCodeOrBuilt(path: string): boolean {
  return isSource(path) || findOutputFolder(path) !== undefined;
}

function changedSince(
  reader: SnapshotReader,
  run: Run,
  snapshot: string,
  paths?: string[],
): string[] | undefined {
  const changed = reader
    .since(snapshot)
    ?.filter((change) => !isOnlyTicked(reader, run, change))
    .map(({ path }) => path);
  if (!changed)
    return matchesFingerprint(reader, snapshot, paths, Object.values(run.artifacts)) ? [] : undefined;
  if (!paths || changed.length === 0) return changed;
  const matches = createMatcher(paths);
  const matched = changed.filter(matches);
  // Patterns that match no file are a slip, which must not keep a result fresh for ever.
  const areSound = matched.length > 0 || [...(reader.files(reader.current())?.keys() ?? [])].some(matches);
  return areSound ? matched : changed;
}
