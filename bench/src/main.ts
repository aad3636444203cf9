import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Group, Row } from './group.ts';
import { builds } from './groups/builds.ts';
import { commands } from './groups/commands.ts';
import { hooks } from './groups/hooks.ts';
import { install } from './groups/install.ts';
import { limits } from './groups/limits.ts';
import { lint } from './groups/lint.ts';
import { overhead } from './groups/overhead.ts';
import { size } from './groups/size.ts';
import { snapshots } from './groups/snapshots.ts';
import { watch } from './groups/watch.ts';
import { readOptions } from './options.ts';
import { markdown } from './report.ts';

const GROUPS: Record<string, Group> = {
  overhead,
  commands,
  hooks,
  builds,
  lint,
  install,
  limits,
  watch,
  snapshots,
  size,
};

const { names, ...options } = readOptions(Object.keys(GROUPS));
const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'omk-bench-')));
try {
  const rows: Row[] = [];
  for (const [name, group] of Object.entries(GROUPS).filter(([name]) => names.includes(name))) {
    console.error(`Measuring ${name}…`);
    rows.push(...(await group({ ...options, dir: mkdtempSync(join(scratch, `${name}-`)) })));
  }
  console.log(markdown(rows, options));
} catch (error) {
  console.error(`bench: ${(error as Error).message}`);
  process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
