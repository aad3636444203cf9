import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { discard } from '@omk-skills/project/file-changes';
import { spellVariable } from '@omk-skills/project/programs';
import which from 'which';
import type { OutputFile } from '../build/output-file.ts';
import type { Installation, InstallContext } from './installation.ts';
import { runProgram } from './run-program.ts';

export function findProgram(program: string, { env }: Pick<InstallContext, 'env'>): string | undefined {
  const path = env[spellVariable(env, 'PATH')];
  if (!path) return undefined;
  return which.sync(program, { path, pathExt: env.PATHEXT, nothrow: true }) ?? undefined;
}

/**
 * What the harness's program prints; undefined if it is missing or fails. Its own folder is a throwaway one that
 * starts with `files`, as some write there even for `--version`.
 */
export function runInScratchHome(
  { program, home }: Pick<Installation, 'program' | 'home'>,
  place: InstallContext,
  args: string[],
  files: OutputFile[] = [],
): string | undefined {
  const file = findProgram(program, place);
  if (!file) return undefined;
  const scratch = mkdtempSync(join(tmpdir(), 'omk-skills-'));
  try {
    for (const { path, contents } of files) {
      mkdirSync(dirname(join(scratch, path)), { recursive: true });
      writeFileSync(join(scratch, path), contents);
    }
    const env = { ...place.env, [home.variable]: scratch };
    const { ok, stdout } = runProgram(file, args, { env, timeout: 30_000 });
    return ok ? stdout.trim() : undefined;
  } finally {
    discard(scratch);
  }
}

export const versionText = (installation: Installation, place: InstallContext): string | undefined =>
  runInScratchHome(installation, place, ['--version']);
