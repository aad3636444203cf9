// Runs the real-harness tests. Arguments go to vitest.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { networkIsolation } from '@omk-skills/testing';
import { installHarnesses } from './support/install.ts';
import { checkout, harnessFolder } from './support/locations.ts';

installHarnesses();

const [command, ...args] = [
  ...networkIsolation(),
  process.execPath,
  join(checkout, 'node_modules/vitest/vitest.mjs'),
  ...['run', '--config', join(harnessFolder, 'vitest.config.ts')],
  ...process.argv.slice(2),
];
process.exitCode = spawnSync(command, args, { cwd: checkout, stdio: 'inherit' }).status ?? 1;
