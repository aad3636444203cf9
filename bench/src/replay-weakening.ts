// Replays a repository's latest commits through the search for weakened checks, and prints each doubt.
// The checks are those that are found in the commit's parent, as if every tool were installed.
// Usage: pnpm exec tsx bench/src/replay-weakening.ts REPOSITORY [COMMITS]
import { execFileSync } from 'node:child_process';
import { openCommit } from '../../packages/checks/src/branch/commit-files.ts';
import { discoverChecks } from '../../packages/checks/src/discovery/discover.ts';
import { canWeaken, findWeakening, type Weakening } from '../../packages/checks/src/weakening/index.ts';

const [repository = '', count = '100'] = process.argv.slice(2);
if (!repository) {
  console.error('Usage: replay-weakening.ts REPOSITORY [COMMITS]');
  process.exit(2);
}

const runGit = (...args: string[]): string =>
  execFileSync('git', ['-C', repository, ...args], { encoding: 'utf8', maxBuffer: Infinity });

function findDoubts(commit: string, parent: string): Weakening[] {
  const [before, after] = [openCommit(repository, parent), openCommit(repository, commit)];
  const checks = discoverChecks(before, () => true).checks.map(({ run, cwd = '.' }) => ({ run, cwd }));
  const files = runGit('diff-tree', '-r', '-z', '--no-renames', '--name-only', parent, commit)
    .split('\0')
    .filter((path) => canWeaken(path, checks))
    .map((path) => ({ path, before: before.read(path), after: after.read(path) }));
  return findWeakening(files, checks, after).doubts;
}

const log = runGit('log', '--no-merges', '--min-parents=1', `--max-count=${count}`, '--format=%h %p %s');
const commits = log.split('\n').filter(Boolean);
let doubted = 0;
for (const entry of commits) {
  const [commit = '', parent = '', ...subject] = entry.split(' ');
  const doubts = findDoubts(commit, parent);
  if (doubts.length === 0) continue;
  doubted++;
  console.log(commit, subject.join(' '));
  for (const { path, line, kind, text } of doubts)
    console.log(`  ${kind} ${path}${line ? `:${line}` : ''} ${text}`);
}
console.log(`${commits.length} commits replayed, ${doubted} with a doubt.`);
