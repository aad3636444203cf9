// Where a repository's HEAD is, and how it got there. Read from git's files, which costs a hook no process.
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { listEntries } from '../folder.ts';
import { shortHash } from '../hash.ts';
import { type Repository, readGitFile } from '../repository.ts';
import type { IsolatedGit } from './isolated-git.ts';

export interface Head {
  /** Absent before the first commit. */
  commit?: string;
  /** The other side of a merge that is not committed yet. */
  merging?: string;
  /** Stands for the last line of the reflog, if it has one. */
  mark?: string;
}

/** A line of the reflog. */
export interface HeadMove {
  from: string;
  to: string;
  email: string;
  /** Such as `commit (amend)` or `pull --rebase (pick)`. */
  action: string;
}

const COMMIT_ID = /^[0-9a-f]{40,64}\b/;

export function isCommitId(text: string): boolean {
  return COMMIT_ID.exec(text)?.[0] === text;
}

export function readHead(git: IsolatedGit, repository: Repository): Head {
  const lastMove = readReflog(repository).at(-1);
  return {
    commit: COMMIT_ID.exec(resolveHead(git, repository))?.[0],
    merging: COMMIT_ID.exec(readGitFile(join(repository.gitDir, 'MERGE_HEAD')))?.[0],
    mark: lastMove && shortHash(lastMove),
  };
}

function resolveHead(git: IsolatedGit, { top, gitDir, commonDir }: Repository): string {
  if (existsSync(join(commonDir, 'reftable')))
    return git.askProject(top, ['rev-parse', '--verify', '-q', 'HEAD']);
  const head = readGitFile(join(gitDir, 'HEAD'));
  if (!head.startsWith('ref: ')) return head;
  const ref = head.slice('ref: '.length);
  return (
    readGitFile(join(commonDir, ref)) ||
    (readPackedRefs(commonDir).find((line) => line.endsWith(` ${ref}`)) ?? '')
  );
}

function readPackedRefs(commonDir: string): string[] {
  return readGitFile(join(commonDir, 'packed-refs')).split('\n');
}

function readReflog({ gitDir }: Repository): string[] {
  return readGitFile(join(gitDir, 'logs', 'HEAD'))
    .split('\n')
    .filter(Boolean);
}

/** Undefined where the reflog does not tell the whole way: it may be switched off, or have expired. */
export function listHeadMoves(repository: Repository, from: Head, to: Head): HeadMove[] | undefined {
  const lines = readReflog(repository);
  const locate = ({ mark }: Head): number =>
    mark ? lines.findLastIndex((line) => shortHash(line) === mark) : -1;
  const [first, last] = [locate(from), locate(to)];
  if (from.mark && first < 0) return undefined;
  const moves = lines.slice(first + 1, last + 1).map(parseMove);
  if (moves.length === 0) return from.commit === to.commit ? [] : undefined;
  const hasStart = !from.commit || moves.some((move) => [move.from, move.to].includes(from.commit ?? ''));
  return hasStart && moves.at(-1)?.to === to.commit ? moves : undefined;
}

/** `<from> <to> <name> <<email>> <time> <zone>\t<action>: <details>` */
function parseMove(line: string): HeadMove {
  const [who = '', message = ''] = line.split('\t');
  const [from = '', to = ''] = who.split(' ');
  return {
    from,
    to,
    email: who.slice(who.indexOf('<') + 1, who.indexOf('>')),
    action: message.split(': ')[0] ?? '',
  };
}

/** The tips of all that is known to be on a remote. */
export function listRemoteCommits({ gitDir, commonDir }: Repository): string[] {
  const readRefs = (dir: string): string[] =>
    listEntries(dir).flatMap((entry) =>
      entry.isDirectory() ? readRefs(join(dir, entry.name)) : readGitFile(join(dir, entry.name)),
    );
  const lines = [
    ...readGitFile(join(gitDir, 'FETCH_HEAD')).split('\n'),
    ...readPackedRefs(commonDir).filter((line) => line.includes(' refs/remotes/')),
    ...readRefs(join(commonDir, 'refs', 'remotes')),
  ];
  return lines.flatMap((line) => COMMIT_ID.exec(line)?.[0] ?? []);
}

export function hasFetchedSince({ gitDir }: Repository, time: string): boolean {
  return (statSync(join(gitDir, 'FETCH_HEAD'), { throwIfNoEntry: false })?.mtimeMs ?? 0) >= Date.parse(time);
}
