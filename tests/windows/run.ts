// Runs the Windows suite in Windows Node: on Windows itself, or else under Wine. Arguments go to `node`, as in
// `--test-name-pattern=lock`. The tests use node:test and are bundled, since vitest's native parts here are for Linux.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { findBash } from '@omk-skills/project/programs';
import { buildSync } from 'esbuild';
import { installFromNpm } from '../harnesses/support/install.ts';
import { checkout, harnessFolder } from '../harnesses/support/locations.ts';
import { runUnderWine } from './support/wine.ts';

const suite = join(checkout, '.cache/windows/suite.mjs');
const tests = readdirSync(import.meta.dirname).filter((name) => name.endsWith('.test.ts'));
// Two at a time, since much of a test is waiting.
const entry = `require('node:test').describe('Windows', { concurrency: 2 }, () => {
  ${tests.map((name) => `require('./${name}');`).join('\n')}
});`;
buildSync({
  stdin: { contents: entry, resolveDir: import.meta.dirname },
  banner: {
    js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);",
  },
  bundle: true,
  format: 'esm',
  platform: 'node',
  outfile: suite,
});

installFromNpm();
const pi = join(harnessFolder, 'node_modules/@earendil-works/pi-coding-agent/dist/bundle/cli.js');
const paths = { OMK_TEST_CHECKOUT: checkout, OMK_TEST_PI: existsSync(pi) ? realpathSync(pi) : undefined };
const args = ['--test-reporter=spec', ...process.argv.slice(2)];

if (process.platform === 'win32') {
  const env = { ...process.env, ...paths, OMK_TEST_BASH: findBash() };
  process.exitCode = spawnSync(process.execPath, [...args, suite], { env, stdio: 'inherit' }).status ?? 1;
} else process.exitCode = runUnderWine(args, suite, paths);
