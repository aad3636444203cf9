// What git brought into the files between two snapshots, by a pull, a merge, a rebase or a switch of branch: the
// changes of commits that were not made here.
import { join } from 'node:path';
import type { TurnPoint } from '@omk-skills/schema';
import { own, type Span } from '@omk-skills/workflow';
import { routeTo } from '../folder.ts';
import { unlessGitFails } from '../git.ts';
import { toRaw } from '../raw-paths.ts';
import { findRepository } from '../repository.ts';
import { type Change, type Entry, parseRawDiff } from '../snapshots/compare.ts';
import { type Head, type HeadMove, hasFetchedSince, listHeadMoves } from '../snapshots/heads.ts';
import { asLines, IsolatedGit } from '../snapshots/isolated-git.ts';
import type { SnapshotReader } from '../snapshots/snapshots.ts';
import { isAuthoring, isMergeByHand, type Journey, sortCommits } from './commits.ts';

/** What git did to one file. */
export type Incoming =
  | {
      /** The version that the commits began from, and the one that they brought. */
      original?: Entry;
      pulled?: Entry;
      /** A commit that was made here changed it too. */
      isAuthored: boolean;
    }
  | 'cannot-tell';

export function findIncoming(
  reader: SnapshotReader,
  from: TurnPoint,
  to: string,
  spans: Span[],
): (rawPath: string) => Incoming | undefined {
  return reader.remember(`incoming ${from.tree} ${from.at} ${to}`, () => {
    const found = listJourneys(reader, from, to, spans).map((journey) => ({
      prefix: toRaw(journey.prefix),
      files: unlessGitFails(() => readJourney(reader, journey)),
      // The commit that it began at is gone. After an amend that is no matter, but a pull can no longer be told apart.
      fallback: hasFetchedSince(journey.repository, journey.since) ? ('cannot-tell' as const) : undefined,
    }));
    return (rawPath) => {
      const home = found.findLast(({ prefix }) => rawPath.startsWith(prefix));
      return home?.files ? home.files.get(rawPath) : home?.fallback;
    };
  });
}

/** The repositories whose HEAD did more than gain commits that were made here. It starts no process. */
export function listJourneys(
  reader: SnapshotReader,
  start: TurnPoint,
  end: string,
  spans: Span[],
): Journey[] {
  const readHeads = (tree: string | undefined): Record<string, Head> | undefined =>
    reader.manifest(tree ?? '')?.heads;
  const [before, after] = [readHeads(start.tree), readHeads(end)];
  if (!before || !after) return [];
  const vanished = Object.entries(before).filter(([prefix]) => !own(after, prefix));
  return Object.entries(after).flatMap(([prefix, { commit, ...rest }]): Journey[] => {
    // A repository that was moved is the same repository.
    const from = own(before, prefix) ?? vanished.find(([, head]) => head.commit === commit)?.[1] ?? {};
    if (!commit || (from.commit === commit && !rest.merging)) return [];
    const repository = findRepository(join(reader.dir, prefix));
    if (!repository) return [];
    const to = { ...rest, commit };
    const moves = listHeadMoves(repository, from, to);
    const isOwn = (move: HeadMove): boolean =>
      move.from === move.to || (isAuthoring(move) && !isMergeByHand(move));
    if (moves?.every(isOwn) && !to.merging) return [];
    const earlierMoves = spans.flatMap((span) => {
      const [first, last] = [span.from, span.to].map((point) => own(readHeads(point?.tree), prefix));
      return (first && last && listHeadMoves(repository, first, last)) || [];
    });
    return [{ repository, prefix, from, to, since: start.tree_at ?? start.at, moves, earlierMoves }];
  });
}

function readJourney({ root, dir }: SnapshotReader, journey: Journey): Map<string, Incoming> {
  const { repository, prefix, from, to, moves } = journey;
  return IsolatedGit.with(root, [repository], (git) => {
    git.useIdLength(to.commit.length);
    git.borrowFiles(repository, ['shallow']);
    const below = routeTo(repository.top, join(dir, prefix));
    const diffTree = ['diff-tree', '-r', '-z', '--no-renames', ...(below ? [`--relative=${below}/`] : [])];
    /** Each line is a commit, or a commit and the one to compare it with. */
    const diffCommits = (lines: string[], ...flags: string[]): string[] =>
      lines.length === 0
        ? []
        : git.entries([...diffTree, '--stdin', '--root', '--no-commit-id', ...flags], {
            input: asLines(lines),
          });
    const listTouched = (lines: string[]): Set<string> =>
      new Set(diffCommits(lines, '-c', '--name-only').map((path) => toRaw(prefix) + path));

    const start = from.commit ?? git.lines(['mktree'], { input: Buffer.alloc(0) })[0] ?? '';
    const moved = parseRawDiff(git.entries([...diffTree, start, to.commit]), prefix);
    const commits = sortCommits(git, journey);
    const [authored, doubtful] = [listTouched(commits.authored), listTouched(commits.doubtful)];
    let foreign: Map<string, Change> | undefined;
    const readForeign = (): Map<string, Change> =>
      (foreign ??= squash(parseRawDiff(diffCommits(commits.foreign), prefix)));
    // A reset that only drops commits is an edit like any other, and may not even touch the files.
    const mayBeReset = !moves || moves.some((move) => move.action === 'reset' && move.from !== move.to);

    const files = new Map<string, Incoming>();
    for (const change of [...moved, ...(to.merging ? readForeign().values() : [])]) {
      const { rawPath } = change;
      const isAuthored = authored.has(rawPath);
      const brought = isAuthored || mayBeReset ? readForeign().get(rawPath) : change;
      if (doubtful.has(rawPath) || (!brought && !moves && !isAuthored)) files.set(rawPath, 'cannot-tell');
      else if (brought) {
        const { before, after } = isAuthored ? brought : change;
        files.set(rawPath, { original: before, pulled: after, isAuthored });
      }
    }
    return files;
  });
}

/** One change for each file, from changes that are listed with the newest first. */
function squash(changes: Change[]): Map<string, Change> {
  const files = new Map<string, Change>();
  for (const change of changes)
    files.set(change.rawPath, { ...(files.get(change.rawPath) ?? change), before: change.before });
  return files;
}
