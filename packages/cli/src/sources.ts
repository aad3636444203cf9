import { statSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import type { PackSource } from '@omk-skills/compiler';
import { checkForBuild, type LintOptions } from '@omk-skills/lint';
import { hasManifest } from '@omk-skills/lint/files';
import { reportText } from '@omk-skills/lint/reports';
import { HARNESSES } from './harnesses.ts';
import { describeTranslations } from './plugins/report.ts';
import { translatePlugins } from './plugins/translate.ts';
import { BUILT_IN_PACKS } from './shipped.ts';
import { UserError } from './user-error.ts';

export const LINT_OPTIONS: LintOptions = {
  adapters: HARNESSES.map(({ adapter }) => adapter),
  knownAdapters: HARNESSES.map(({ adapter }) => adapter),
  libraries: [BUILT_IN_PACKS],
  translate: (reading) => translatePlugins(reading, LINT_OPTIONS),
};

export const DEFAULT_DIR = 'skills';

/** In a plugin's own folder, `skills` is only a part of it. */
export function orDefault(paths: string[], cwd = '.'): string[] {
  if (paths.length > 0) return paths;
  return [hasManifest(cwd, ['plugin']) ? '.' : DEFAULT_DIR];
}

export function nothingFound(paths: string[]): UserError {
  return new UserError(
    `No SKILL.md was found under ${paths.join(', ')}. Name the folder that holds your skills.`,
  );
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** A line for stderr, so that no skill goes missing in silence. */
export function describeLeftOut([first, ...more]: string[]): string {
  if (!first) return '';
  const others = more.length > 0 ? ` and ${more.length} more` : '';
  return `Left out, as test data, a copy, or not in the manifest: ${relative('.', dirname(first))}${others}. Name a folder to have it read.\n`;
}

export function assertFolders(dirs: string[]): void {
  const missing = dirs.find((dir) => !statSync(dir, { throwIfNoEntry: false })?.isDirectory());
  if (missing)
    throw new UserError(`There is no folder "${missing}". Name the folder that holds your skills.`, 2);
}

/** The packs under the folders, with what a build has to say about them. */
export function checkSources(dirs: string[]): ReturnType<typeof checkForBuild> {
  assertFolders(dirs);
  const checked = checkForBuild(dirs, LINT_OPTIONS);
  if (checked.packs.length + checked.blocking.length === 0) throw nothingFound(dirs);
  return checked;
}

/** The packs under the folders, or every error in them and a refusal. */
export function validSources(given: string[]): PackSource[] {
  const { packs, blocking, warnings, leftOut } = checkSources(orDefault(given));
  process.stderr.write(
    describeTranslations(packs) +
      describeLeftOut(leftOut) +
      reportText([...warnings, ...blocking], process.cwd()),
  );
  if (blocking.length > 0)
    throw new UserError(`${counted(blocking.length, 'error')} in the sources. Nothing was written.`);
  return packs;
}
