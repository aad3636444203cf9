import { statSync } from 'node:fs';
import type { Diagnostic, PackSource } from '@omk-skills/compiler';
import { lint, reportText } from '@omk-skills/lint';
import { HARNESSES } from './harnesses.ts';
import { BUILT_IN_PACKS } from './shipped.ts';
import { UserError } from './user-error.ts';

export function lintSources(
  given: string[],
  errorsOnly = false,
): { packs: PackSource[]; diagnostics: Diagnostic[] } {
  const dirs = given.length > 0 ? given : ['skills'];
  const missing = dirs.find((dir) => !statSync(dir, { throwIfNoEntry: false })?.isDirectory());
  if (missing)
    throw new UserError(`There is no folder "${missing}". Name the folder that holds your skills.`, 2);
  const result = lint(dirs, {
    adapters: HARNESSES.map(({ adapter }) => adapter),
    libraries: [BUILT_IN_PACKS],
    errorsOnly,
  });
  if (result.packs.length + result.diagnostics.length === 0)
    throw new UserError(`No SKILL.md was found under ${dirs.join(', ')}.`);
  return result;
}

/** The packs under the folders, or every error in them and a refusal. */
export function validSources(dirs: string[]): PackSource[] {
  const { packs, diagnostics } = lintSources(dirs, true);
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  if (errors.length === 0) return packs;
  process.stderr.write(reportText(errors, process.cwd()));
  throw new UserError(
    `${errors.length} ${errors.length === 1 ? 'error' : 'errors'} in the sources. Nothing was written.`,
  );
}
