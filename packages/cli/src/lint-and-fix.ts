import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { applyFixes, type LintResult, lint } from '@omk-skills/lint';
import { hasManifest } from '@omk-skills/lint/files';
import { selectHarnesses } from './harnesses.ts';
import { DEFAULT_DIR, LINT_OPTIONS, nothingFound } from './sources.ts';
import { UserError } from './user-error.ts';

/** One fix can uncover another, but never without end. */
const MAX_FIX_PASSES = 10;

interface Options {
  cwd: string;
  fix?: boolean;
  /** Ids, with commas between them. Default: all. */
  harness?: string;
}

export function lintAndFix(given: string[], { cwd, fix, harness }: Options): LintResult & { fixed: number } {
  const adapters = selectHarnesses(harness).map(({ adapter }) => adapter);
  const paths = given.length > 0 ? given : [defaultPath(cwd)];
  const missing = paths.find((path) => !existsSync(resolve(cwd, path)));
  if (missing !== undefined)
    throw new UserError(`There is no file or folder "${missing}". Name the one that holds your skills.`, 2);
  const absolute = paths.map((path) => resolve(cwd, path));
  const run = (): LintResult => lint(absolute, { ...LINT_OPTIONS, adapters, cwd });

  let result = run();
  const isEmpty = result.packs.length + result.pluginFiles + result.diagnostics.length === 0;
  if (isEmpty && !paths.some((path) => path.endsWith('.json'))) throw nothingFound(paths);
  let fixed = 0;
  for (let pass = 0; fix && pass < MAX_FIX_PASSES && result.diagnostics.some((one) => one.fix); pass++) {
    fixed += applyFixes(result.diagnostics);
    result = run();
  }
  return { ...result, fixed };
}

/** A marketplace beside a `skills` folder may only be offering the build of those skills. */
function defaultPath(cwd: string): string {
  return hasManifest(cwd, existsSync(join(cwd, DEFAULT_DIR)) ? ['plugin'] : undefined) ? '.' : DEFAULT_DIR;
}
