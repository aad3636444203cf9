// The real test runners and linters. `.ci/run` installs those that the machine lacks.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { IS_QUICK } from './full.ts';

const REPOSITORY = join(import.meta.dirname, '../..');

export const TOOLS_PATH = [
  join(REPOSITORY, 'tests/runners/node_modules/.bin'),
  join(REPOSITORY, '.cache/python/bin'),
  join(REPOSITORY, '.cache/git-lfs/bin'),
  join(REPOSITORY, 'node_modules/.bin'),
  process.env.PATH,
].join(delimiter);

/** Where a tool has to be, if one of that name elsewhere may be another version. */
const PINNED: Record<string, string> = {
  node24: '.cache/node24/bin/node',
  ...Object.fromEntries(['pytest', 'mypy', 'ruff'].map((name) => [name, `.cache/python/bin/${name}`])),
  ...Object.fromEntries(
    ['jest', 'mocha', 'eslint', 'tsc'].map((name) => [name, `tests/runners/node_modules/.bin/${name}`]),
  ),
};

/** Gives the tool's path. Without it the test is skipped, or fails in CI. `pnpm test` always skips it. */
export function requireTool(context, name) {
  if (IS_QUICK) return context.skip(`${name} is run by pnpm test:full`);
  const candidates = PINNED[name]
    ? [join(REPOSITORY, PINNED[name])]
    : TOOLS_PATH.split(delimiter).map((folder) => join(folder, name));
  const path = candidates.find((candidate) => existsSync(candidate));
  if (path) return path;
  const reason = `${name} is not installed: see .ci/run`;
  if (process.env.CI) throw new Error(reason);
  return context.skip(reason);
}
