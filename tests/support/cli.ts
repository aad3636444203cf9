import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { runNode } from './run-node.ts';

export const REPO = fileURLToPath(new URL('../../', import.meta.url));
export const CLI = join(REPO, 'packages/cli/dist/omk-skills.js');

export function writeFiles(dir: string, files: Record<string, string | Uint8Array>) {
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), contents);
  }
}

/** A folder that is removed when the test ends. */
export function tempDir(files: Record<string, string | Uint8Array> = {}) {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'omk-test-')));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  writeFiles(dir, files);
  return dir;
}

/** Runs the built CLI in a clean environment, with a throwaway HOME unless one is given. */
export function omkSkills(args: string[], options: { cwd?: string; env?: Record<string, string> } = {}) {
  const home = options.env?.HOME ?? tempDir();
  const env = { PATH: process.env.PATH, HOME: home, USERPROFILE: home, NO_COLOR: '1', ...options.env };
  return runNode({ argv: [CLI, ...args], cwd: options.cwd ?? REPO, env });
}

/** Builds a pack for a whole file of tests. */
export function buildPack(source: string, out: string, ...flags: string[]) {
  const { status, stderr } = runNode({
    argv: [CLI, 'build', source, '--out', out, ...flags],
    cwd: REPO,
    env: {},
  });
  if (status !== 0) throw new Error(stderr);
}
