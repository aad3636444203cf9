import { isCheckScript } from './checks/check-scripts.ts';
import { compareConfigs, isConfig } from './checks/configs.ts';
import { compareScripts, holdsScripts, withInnerCommands } from './checks/scripts.ts';
import { compareVerify, isProjectConfig } from './checks/verify.ts';
import { compareCode } from './code.ts';
import { languageOf } from './languages.ts';
import { groupBy } from './text/lists.ts';
import type { ChangedExpectation, CheckCommand, FileTexts, Weakening } from './types.ts';

export type { FileTexts, Weakening } from './types.ts';

const NOT_THE_PROJECTS_CODE =
  /(?:^|\/)(?:node_modules|vendor|third_party|\.venv|site-packages|fixtures|__fixtures__|testdata|\.omk)\/|\.min\.js$/;

/** With false, the file need not be read. */
export function canWeaken(path: string, checks: CheckCommand[]): boolean {
  if (isCheckScript(path, checks)) return true;
  if (NOT_THE_PROJECTS_CODE.test(path)) return false;
  return languageOf(path) !== undefined || isConfig(path) || holdsScripts(path) || isProjectConfig(path);
}

/**
 * What in a change makes the checks prove less. Paths are from the project's root, with `/`.
 * An unchanged package.json or Makefile among the files tells which scripts the checks run.
 */
export function findWeakening(
  files: FileTexts[],
  checks: CheckCommand[],
): { flags: Weakening[]; changedExpectations: ChangedExpectation[] } {
  const commands = withInnerCommands(files, checks);
  const changed = files.filter(({ path, before, after }) => before !== after && canWeaken(path, commands));
  const code = compareCode(changed, commands);
  const flags = [
    ...code.flags,
    ...compareScripts(changed, commands),
    ...compareConfigs(changed),
    ...changed.filter(({ path }) => isProjectConfig(path)).flatMap((file) => compareVerify(file, checks)),
  ];
  const alike = groupBy(flags, ({ path, kind, text }) => `${path}\0${kind}\0${text}`);
  return {
    flags: [...alike.values()].map(([first]) => first as Weakening),
    changedExpectations: code.changedExpectations,
  };
}
