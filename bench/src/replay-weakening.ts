// Replays a repository's commits through the search for weakened checks, and prints what it flags.
// Usage: pnpm exec tsx bench/src/replay-weakening.ts REPOSITORY [REVISION] [CHECK...]
import { execFileSync } from 'node:child_process';
import { canWeaken, type FileTexts, findWeakening } from '../../packages/checks/src/weakening/index.ts';

const [repository, revision = 'HEAD', ...runs] = process.argv.slice(2);
if (!repository) {
  console.error('Usage: replay-weakening.ts REPOSITORY [REVISION] [CHECK...]');
  process.exit(2);
}
const checks = runs.map((run) => ({ run, cwd: '.' }));

const git = (...args: string[]): string =>
  execFileSync('git', ['-C', repository, ...args], { encoding: 'utf8', maxBuffer: Infinity });

function filesOf(commit: string): FileTexts[] {
  const changes = git('diff-tree', '-r', '-z', '--root', '--no-renames', '--no-commit-id', commit);
  const textOf = (mode = '', blob = ''): string | undefined =>
    mode.startsWith('100') ? git('cat-file', 'blob', blob) : undefined;
  return [...changes.matchAll(/:(\d+) (\d+) (\w+) (\w+) \w\0([^\0]+)\0/g)].flatMap(
    ([, oldMode, newMode, oldBlob, newBlob, path = '']) =>
      canWeaken(path, checks)
        ? { path, before: textOf(oldMode, oldBlob), after: textOf(newMode, newBlob) }
        : [],
  );
}

const commits = git('log', '--no-merges', '--reverse', '--format=%h %s', revision)
  .split('\n')
  .filter(Boolean);
let flagged = 0;
for (const commit of commits) {
  const { flags } = findWeakening(filesOf(commit.split(' ')[0] as string), checks);
  if (flags.length === 0) continue;
  flagged++;
  console.log(commit);
  for (const { path, line, kind, text } of flags)
    console.log(`  ${kind} ${path}${line ? `:${line}` : ''} ${text}`);
}
console.log(`${commits.length} commits replayed, ${flagged} flagged.`);
