import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { omkSkills, REPO } from './support/cli.ts';
import { IS_QUICK } from './support/full.ts';

const folders = IS_QUICK ? ['examples'] : ['skills', 'examples', 'tests/fixtures/scenarios'];
const fullCoverage = IS_QUICK
  ? /\nCoverage: (\d{2,}) of \1 gates, (\d{2,}) of \2 phases/
  : /\nCoverage: (\d{3,}) of \1 gates, (\d{3,}) of \2 phases/;

test(`every scenario in ${folders.join(', ')} passes in-process, and they try every gate and phase`, () => {
  const files = folders
    .flatMap((folder) => readdirSync(join(REPO, folder), { recursive: true, encoding: 'utf8' }))
    .filter((file) => file.endsWith('.scenario.yaml') && !file.includes('node_modules'));
  const { status, stdout, stderr } = omkSkills(['test', '--coverage', ...folders]);
  expect(status, stdout + stderr).toBe(0);
  expect(stdout).toContain(`\n${files.length} passed, 0 failed.`);
  expect(stdout).toMatch(fullCoverage);
});
