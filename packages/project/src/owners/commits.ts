// Who made the commits that a repository's HEAD has gained.

import type { Repository } from '../repository.ts';
import { type Head, type HeadMove, hasFetchedSince, listRemoteCommits } from '../snapshots/heads.ts';
import { asLines, type IsolatedGit } from '../snapshots/isolated-git.ts';

const MOST_COMMITS = 2000;
/** The reflog's words for a commit with new content, and for one that a rebase has only copied. */
const AUTHORING = ['commit', 'revert', 'cherry-pick', 'am'];
const COPYING = ['(pick)', '(reword)', '(edit)', '(squash)', '(fixup)', '(continue)'];

/** How one repository's HEAD moved. */
export interface Journey {
  repository: Repository;
  /** The folder of its tree in the snapshots. */
  prefix: string;
  from: Head;
  to: Head & { commit: string };
  since: string;
  /** Undefined where the reflog does not tell. */
  moves: HeadMove[] | undefined;
  /** Those of the run's other turns, whose commits a later merge may bring back. */
  earlierMoves: HeadMove[];
}

export interface SortedCommits {
  /** Made here. Each is a commit, followed by the one that it came after where the reflog has that. */
  authored: string[];
  /** Made by somebody else, or before the run. The newest first. */
  foreign: string[];
  /** Made during the run, and perhaps by it: in another worktree, say. */
  doubtful: string[];
}

export function isAuthoring({ action }: HeadMove): boolean {
  return AUTHORING.includes(action.split(' ')[0] ?? '');
}

export function isMergeByHand({ action }: HeadMove): boolean {
  return action === 'commit (merge)';
}

export function sortCommits(git: IsolatedGit, journey: Journey): SortedCommits {
  const { repository, from, to, since, moves, earlierMoves } = journey;
  const range = [to.commit, ...(to.merging ? [to.merging] : []), ...(from.commit ? [`^${from.commit}`] : [])];
  const gained = git
    .lines([
      'log',
      '--no-merges',
      '--topo-order',
      `--max-count=${MOST_COMMITS}`,
      '--format=%H %ct %ce',
      ...range,
    ])
    .map((line) => line.split(' '))
    .map(([id = '', time, email]) => ({ id, time: Number(time), email }));

  const known = [...earlierMoves, ...(moves ?? [])];
  const written = known.filter((move) => isAuthoring(move) || move.action.endsWith('(continue)'));
  const copied = known.filter(({ action }) => COPYING.some((word) => action.endsWith(word)));
  const madeHere = new Set([...written, ...copied].map((move) => move.to));
  const others = gained.filter(({ id }) => !madeHere.has(id));

  // Git counts in seconds. With the reflog, a commit of the very second of the start is known not to be ours.
  const startSecond = Math.floor(Date.parse(since) / 1000);
  const suspects = others
    .filter(({ time, email }) =>
      moves ? time > startSecond && known.some((move) => move.email === email) : time >= startSecond,
    )
    .map(({ id }) => id);
  const listLocal = (): string[] => {
    const input = asLines([...range, ...listRemoteCommits(repository).map((id) => `^${id}`)]);
    const local = new Set(git.lines(['rev-list', '--ignore-missing', '--stdin'], { input }));
    return suspects.filter((id) => local.has(id));
  };

  const authored = written.map((move) =>
    isMergeByHand(move) || /^0+$/.test(move.from) ? move.to : `${move.to} ${move.from}`,
  );
  let doubtful: string[] = [];
  if (suspects.length > 0 && moves) doubtful = listLocal();
  else if (suspects.length > 0) {
    // Without the reflog, a commit that is on a remote may have been pushed as well as fetched.
    const local = hasFetchedSince(repository, since) ? listLocal() : suspects;
    authored.push(...local);
    doubtful = suspects.filter((id) => !local.includes(id));
  }
  const foreign = others.map(({ id }) => id).filter((id) => !doubtful.includes(id) && !authored.includes(id));
  return { authored, foreign, doubtful };
}
