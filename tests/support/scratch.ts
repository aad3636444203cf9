// Global set-up: one folder for what lasts longer than a test.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export function setup() {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'omk-suite-')));
  process.env.OMK_TEST_SCRATCH = dir;
  return () => rmSync(dir, { recursive: true, force: true, maxRetries: 3 });
}

/** A new folder, which is removed when the whole suite ends. */
export const lastingDir = (prefix: string) => mkdtempSync(join(process.env.OMK_TEST_SCRATCH, prefix));
