// Questions about a repository's commits. None of them runs a program that its config names, so a hook may ask them.
import { tryGit } from './git.ts';

const DEFAULT_BRANCHES = ['origin/HEAD', 'main', 'master', 'origin/main', 'origin/master'];
// A partial clone would fetch a missing object, with the configured transport.
const OFFLINE = ['-c', 'protocol.allow=never'];

function ask(cwd: string, args: string[], input?: string): string[] {
  const options = { cwd, input: input === undefined ? undefined : Buffer.from(input), timeoutMs: 20_000 };
  const { ok, stdout } = tryGit([...OFFLINE, ...args], options);
  return ok ? stdout.toString().split('\n').slice(0, -1) : [];
}

/** The commit that each name stands for, of those that stand for one. No name may hold a line break. */
export function resolveCommits(cwd: string, names: string[]): Map<string, string> {
  const answers = ask(
    cwd,
    ['cat-file', '--batch-check=%(objectname)'],
    names.map((name) => `${name}^{commit}\n`).join(''),
  );
  const pairs = names.map((name, index) => [name, answers[index] ?? ''] as const);
  return new Map(pairs.filter(([, answer]) => /^[0-9a-f]+$/.test(answer)));
}

/** Local and remote ones, by their short names. */
export function listBranches(cwd: string): string[] {
  return ask(cwd, ['for-each-ref', '--format=%(refname:short)', 'refs/heads', 'refs/remotes']);
}

export function findDefaultBranch(cwd: string): string | undefined {
  return [...resolveCommits(cwd, DEFAULT_BRANCHES).keys()][0];
}

export function findMergeBase(cwd: string, one: string, other: string): string | undefined {
  return ask(cwd, ['merge-base', '--end-of-options', one, other])[0];
}
