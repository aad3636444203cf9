import { readJsonScripts } from '../../commands/script-files.ts';
import type { ScriptRunner, Scripts, Tool, Toolset } from '../../commands/toolset.ts';

export const npm: ScriptRunner = {
  files: ['package.json'],
  commands: ['npm', 'pnpm', 'yarn', 'bun run', 'nr', 'run-s', 'run-p', 'npm-run-all', 'node --run'],
  readScripts: readPackageScripts,
  folderOptions: ['-C *', '--prefix *', '--dir *', '--cwd *'],
  elsewhere: ['-r', '--recursive', '--filter', '-F', '-w', '-ws', '--workspace*', 'workspace', 'workspaces'],
  lax: ['--if-present'],
};

function readPackageScripts(text: string): Scripts {
  const scripts = readJsonScripts(text, 'scripts');
  // `npm init` leaves a test script that only fails.
  if (scripts.get('test')?.lines[0]?.includes('no test specified')) scripts.delete('test');
  return scripts;
}

const PICK_TESTS = ['-t *', '--testNamePattern *', '--testPathPattern* *', '--testPathIgnorePatterns *'];
const UPDATE_SNAPSHOTS = ['-u', '--update', '--updateSnapshot', '--update-snapshots'];
const GREP = ['-g *', '-f *', '--grep *', '--fgrep *', '--grep-invert *'];

const TEST_RUNNERS: Tool[] = [
  {
    commands: ['vitest', 'vitest run', 'vitest watch', 'vitest dev'],
    purpose: 'test',
    watches: ['watch', 'dev', '-w', '--ui'],
    runsOnce: ['run', '--run'],
    lax: [...PICK_TESTS, ...UPDATE_SNAPSHOTS, '--passWithNoTests', '--changed'],
    strict: ['--coverage'],
  },
  {
    commands: ['jest'],
    purpose: 'test',
    runsNothing: ['--listTests'],
    lax: [...PICK_TESTS, ...UPDATE_SNAPSHOTS, '--passWithNoTests', '--onlyChanged', '--changedSince'],
    strict: ['--coverage'],
  },
  {
    commands: ['mocha', '_mocha'],
    purpose: 'test',
    runsNothing: ['--dry-run'],
    watches: ['-w'],
    lax: GREP,
    strict: ['--forbid-only', '--recursive'],
  },
  {
    commands: ['node', 'tsx'],
    needs: ['--test'],
    purpose: 'test',
    lax: ['--test-only', '--test-name-pattern *', '--test-skip-pattern *'],
  },
  {
    commands: ['playwright test'],
    purpose: 'test',
    runsNothing: ['--list'],
    watches: ['--ui'],
    lax: [...GREP, ...UPDATE_SNAPSHOTS, '--pass-with-no-tests'],
    strict: ['--forbid-only'],
  },
  { commands: ['bun test'], purpose: 'test', lax: [...PICK_TESTS, ...UPDATE_SNAPSHOTS] },
  { commands: ['react-scripts test'], purpose: 'test', runsOnce: ['--watchAll false'], lax: PICK_TESTS },
  { commands: ['ng test'], purpose: 'test', runsOnce: ['--watch false', '--no-watch'] },
  { commands: ['karma', 'karma start'], purpose: 'test', runsOnce: ['--single-run'] },
  { commands: ['ava'], purpose: 'test', lax: [...UPDATE_SNAPSHOTS, '--match *'] },
  { commands: ['tap', 'tape'], purpose: 'test' },
  { commands: ['uvu'], purpose: 'test' },
  { commands: ['jasmine'], purpose: 'test' },
  { commands: ['cypress run'], purpose: 'test' },
  { commands: ['cucumber-js'], purpose: 'test' },
];

const OTHER_TOOLS: Tool[] = [
  {
    commands: ['tsc', 'vue-tsc', 'tsgo'],
    purpose: 'types',
    watches: ['-w'],
    lax: ['--noCheck', '--strict* false', '--noImplicit* false'],
  },
  { commands: ['svelte-check', 'astro check', 'nuxt typecheck', 'nuxi typecheck'], purpose: 'types' },
  { commands: ['tsd', 'tstyche'], purpose: 'types' },
  { commands: ['flow', 'flow check'], purpose: 'types' },
  {
    commands: ['eslint', 'next lint'],
    purpose: 'lint',
    readOnly: '--no-fix',
    lax: ['--quiet', '--ignore-pattern *', '--no-error-on-unmatched-pattern'],
  },
  {
    commands: ['biome', 'biome check', 'biome lint', 'biome ci'],
    purpose: 'lint',
    writes: ['--apply', '--apply-unsafe'],
    strict: ['--error-on-warnings'],
  },
  { commands: ['oxlint'], purpose: 'lint', lax: ['--ignore-pattern *'], strict: ['--deny-warnings'] },
  { commands: ['xo'], purpose: 'lint' },
  { commands: ['standard'], purpose: 'lint' },
  { commands: ['stylelint'], purpose: 'lint' },
  { commands: ['prettier'], needs: ['--check', '-c', '--list-different', '-l'], purpose: 'format' },
  { commands: ['prettier'], purpose: 'build', writes: ['-w'] },
  { commands: ['next build', 'nuxt build', 'astro build'], purpose: 'build' },
  { commands: ['vite build', 'webpack', 'rollup', 'esbuild', 'tsup', 'tsdown'], purpose: 'build' },
];

export const tools: Toolset = {
  tools: [...TEST_RUNNERS, ...OTHER_TOOLS],
  launchers: [
    'npx',
    'bunx',
    'cross-env',
    'c8',
    'nyc',
    'npm exec',
    'pnpm exec',
    'pnpm dlx',
    'yarn exec',
    'yarn dlx',
  ],
  interpreters: ['node', 'tsx', 'ts-node', 'bun', 'bun run'],
  taskRunners: ['turbo', 'nx', 'lerna'],
  scriptRunners: [npm],
};
