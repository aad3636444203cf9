import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { type Folder, openFolder } from '@omk-skills/project';
import { onTestFinished } from 'vitest';
import { runCheck } from '../src/run-check.ts';

/** A folder that holds these files until the test ends, read as the runtime reads it. */
export function projectOf(files: Record<string, string>): Folder {
  const dir = mkdtempSync(join(tmpdir(), 'omk-check-'));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), text);
  }
  return openFolder(dir);
}

export const scripts = (table: Record<string, string>, more = {}): string =>
  JSON.stringify({ scripts: table, ...more });

/** Really runs a command, in a folder that holds these files. */
export async function outcomeOf(run: string, files: Record<string, string> = {}, more = {}) {
  const { dir } = projectOf(files);
  const check = { name: 'test', run, cwd: '.', timeout_seconds: 60, ...more };
  const outcome = await runCheck(check, dir, join(dir, 'check.log'), { PATH: process.env.PATH });
  return { ...outcome, log: readFileSync(join(dir, 'check.log'), 'utf8') };
}

/** Of a check that prints this and fails. */
export const failureOf = (output: string) => outcomeOf('cat out.txt; exit 1', { 'out.txt': output });

export const lines = (count: number, line: (n: number) => string): string =>
  Array.from({ length: count }, (_, n) => `${line(n)}\n`).join('');
