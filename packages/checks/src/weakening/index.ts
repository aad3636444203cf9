// Searches a diff for changes that make the checks prove less.
import { posix } from 'node:path';
import type { ReadableFiles } from '../commands/script-files.ts';
import type { CheckCommand } from '../commands/scripts.ts';
import type { ProjectFiles } from '../discovery/files.ts';
import { isInsideFolder } from '../patterns.ts';
import { isCheckScript } from './checks/check-scripts.ts';
import { compareConfigs, isConfig } from './checks/configs.ts';
import { addInnerCommands, compareScripts, findScriptRunner } from './checks/scripts.ts';
import { compareVerify, isProjectConfig } from './checks/verify.ts';
import { compareCode } from './code.ts';
import { findLanguage } from './languages.ts';
import { listRuleCodes } from './suppressions.ts';
import { groupBy } from './text/lists.ts';
import type { DiffFindings, FileTexts, Weakening } from './types.ts';
import { createUsageTest } from './usage.ts';

export type { DiffFindings, FileTexts, Weakening } from './types.ts';

const NOT_THE_PROJECTS_CODE = [
  ...['node_modules', 'vendor', 'third_party', '.venv', 'site-packages'],
  ...['fixtures', '__fixtures__', 'testdata', '.omk'],
];

/** With false, the file need not be read. */
export function canWeaken(path: string, checks: CheckCommand[]): boolean {
  if (isCheckScript(path, checks)) return true;
  if (isInsideFolder(path, NOT_THE_PROJECTS_CODE) || path.endsWith('.min.js')) return false;
  return Boolean(findLanguage(path) ?? findScriptRunner(path)) || isConfig(path) || isProjectConfig(path);
}

/** Those of the changed paths that may matter, also a file that only one of the checks' scripts runs. */
export function selectFilesToRead(paths: string[], checks: CheckCommand[], project: ReadableFiles): string[] {
  const commands = addInnerCommands(checks, project);
  return paths.filter((path) => canWeaken(path, commands));
}

/**
 * Paths are from the project's root, with `/`. `unchanged` gives the project's other files, which tell what the
 * checks' scripts run. A script that cannot be read may run any tool.
 */
export function findWeakening(
  files: FileTexts[],
  checks: CheckCommand[],
  unchanged?: Pick<ProjectFiles, 'read' | 'exists'>,
): DiffFindings {
  const byPath = new Map(files.map((file) => [file.path, file]));
  const openSide = (side: 'before' | 'after'): ReadableFiles => ({
    read: (path) => (byPath.has(path) ? byPath.get(path)?.[side] : unchanged?.read(path)),
  });
  const sides = { before: openSide('before'), after: openSide('after') };
  const commands = addInnerCommands(checks, sides.before);
  const isInUse = createUsageTest(checks, [sides.before, sides.after]);
  const deleted = files.filter(({ after }) => after === undefined).map(({ path }) => `${path}/`);
  const isDeleted = (path: string): boolean =>
    unchanged?.exists(path) === false && deleted.some((one) => one.startsWith(posix.join(path, '/')));

  const changed = files.filter(({ path, before, after }) => before !== after && canWeaken(path, commands));
  const configs = compareConfigs(changed, isInUse, isDeleted);
  const code = compareCode(changed, commands, (suppression) => {
    const codes = listRuleCodes(suppression);
    return isInUse(suppression.rule) && !(codes.length > 0 && codes.every(configs.isNewRule));
  });
  const doubts = [
    ...code.doubts,
    ...compareScripts(changed, commands, { ...sides.before, isDeleted }),
    ...configs.doubts,
    ...changed.filter(({ path }) => isProjectConfig(path)).flatMap((file) => compareVerify(file, checks)),
  ];
  const alike = groupBy(doubts, ({ path, kind, text }) => `${path}\0${kind}\0${text}`);
  return { ...code, doubts: [...alike.values()].map(([first]) => first as Weakening) };
}
