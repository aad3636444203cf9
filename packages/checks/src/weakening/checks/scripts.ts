import { posix } from 'node:path';
import { languageOfScript } from '../languages.ts';
import type { ScriptFile } from '../rules.ts';
import { SCRIPT_FILES, SHELL } from '../tables.ts';
import type { CheckCommand, FileTexts, Weakening } from '../types.ts';
import { fromFolder, isCheckScript, scriptsRunBy } from './check-scripts.ts';
import { weakerSteps } from './commands.ts';
import { checkChanged } from './flag.ts';
import { namesRunBy, type Recipes, readRecipes, stepsOfRecipes } from './recipes.ts';
import { stepsOf } from './steps.ts';

const USUAL_NAMES = ['test', 'lint', 'typecheck', 'type-check', 'check', 'build'];
const MAX_INNER_COMMANDS = 50;

export const holdsScripts = (path: string): boolean => SCRIPT_FILES.some(({ files }) => files.test(path));

/** What is weaker in the scripts, recipes and shell files that the checks run. */
export function compareScripts(files: FileTexts[], checks: CheckCommand[]): Weakening[] {
  return files.flatMap((file) => {
    const { path, before, after } = file;
    if (before === undefined) return [];
    const kind = SCRIPT_FILES.find(({ files }) => files.test(path));
    if (kind) return checkChanged(file, weakerRecipes(file, kind, checks));
    if (after === undefined || !isCheckScript(path, checks) || languageOfScript(path, after) !== SHELL)
      return [];
    // `#!/bin/sh -e` is `set -e`.
    const stepsIn = (text: string) => stepsOf(text.replace(/^\ufeff?#!\S+ (-\w+)/, 'set $1'));
    return checkChanged(file, weakerSteps(stepsIn(before), stepsIn(after)));
  });
}

function weakerRecipes(
  { path, before, after }: FileTexts,
  kind: ScriptFile,
  checks: CheckCommand[],
): string[] {
  const [old, now] = [readRecipes(before, kind), readRecipes(after, kind)];
  const own = checksOn(path, kind, checks);
  // A workspace's package, or a file that another script calls, is run by names that are out of sight.
  const isReached = after !== undefined && checks.some(runsOtherScripts);
  const names =
    own.length > 0 ? own.flatMap(({ run }) => namedBy(run, kind, old)) : isReached ? USUAL_NAMES : [];
  return [...new Set(names)].flatMap((name) =>
    weakerSteps(stepsOfRecipes([name], old, kind), stepsOfRecipes([name], now, kind)).map(
      (text) => `${name}: ${text}`,
    ),
  );
}

/** The checks, and the commands that they run through the scripts of these files, builds aside. */
export function withInnerCommands(files: FileTexts[], checks: CheckCommand[]): CheckCommand[] {
  const inner = files.flatMap(({ path, before }) => {
    const kind = SCRIPT_FILES.find(({ files }) => files.test(path));
    if (!kind) return [];
    return checksOn(path, kind, checks).flatMap(({ run, cwd }) => {
      const recipes = readRecipes(before, kind);
      const names = namedBy(run, kind, recipes).filter((name) => name !== 'build');
      return stepsOfRecipes(names, recipes, kind).map(({ text }) => ({ run: text, cwd }));
    });
  });
  return [
    ...checks,
    ...inner.filter((command) => scriptsRunBy(command).length > 0).slice(0, MAX_INNER_COMMANDS),
  ];
}

function checksOn(path: string, { runner }: ScriptFile, checks: CheckCommand[]): CheckCommand[] {
  return checks.filter(({ run, cwd }) => fromFolder(cwd, posix.basename(path)) === path && runner.test(run));
}

function namedBy(run: string, kind: ScriptFile, recipes: Recipes): string[] {
  const named = stepsOf(run)
    .flatMap(({ text }) => namesRunBy(text, kind) ?? [])
    .filter((word) => recipes.has(word));
  // `make` and `just` alone run the first recipe.
  return named.length > 0 || kind.key ? named : [...recipes.keys()].slice(0, 1);
}

function runsOtherScripts(check: CheckCommand): boolean {
  return SCRIPT_FILES.some(({ runner }) => runner.test(check.run)) || scriptsRunBy(check).length > 0;
}
