// Compares the scripts, Makefile rules and shell files that the checks run.
import { posix } from 'node:path';
import { type ReadableFiles, readScripts } from '../../commands/script-files.ts';
import {
  type CheckCommand,
  findScriptCall,
  listCalledScripts,
  listScriptSteps,
  listSteps,
  type ReachedStep,
  type ScriptCall,
} from '../../commands/scripts.ts';
import { readSteps, SCRIPT_RUNNERS, type Step } from '../../commands/steps.ts';
import type { ScriptRunner } from '../../commands/toolset.ts';
import { shellLanguage } from '../../ecosystems/shell/weakening.ts';
import { isFileNamed } from '../../patterns.ts';
import { findScriptLanguage } from '../languages.ts';
import type { FileTexts, Weakening } from '../types.ts';
import { isCheckScript, listFilesRun } from './check-scripts.ts';
import { createCheckDoubts, findWeakerSteps } from './weaker-steps.ts';

/** The project's files before the change. */
export interface ProjectBefore extends ReadableFiles {
  /** The change deletes this file, or this whole folder. */
  isDeleted(path: string): boolean;
}

const USUAL_NAMES = ['test', 'lint', 'typecheck', 'type-check', 'check', 'build'];
const MAX_INNER_COMMANDS = 50;

export function findScriptRunner(path: string): ScriptRunner | undefined {
  return SCRIPT_RUNNERS.find(({ files }) => isFileNamed(path, files));
}

/** The checks, and the commands in their scripts that run a file of the project's, builds aside. */
export function addInnerCommands(checks: CheckCommand[], files: ReadableFiles): CheckCommand[] {
  const inner = checks
    .flatMap((check) => listSteps(check, files))
    .filter(({ via }) => via.length > 0 && !via.includes('build'))
    .map(({ text, cwd }) => ({ run: text, cwd }))
    .filter((command) => listFilesRun(command).length > 0);
  return [...checks, ...inner.slice(0, MAX_INNER_COMMANDS)];
}

export function compareScripts(
  files: FileTexts[],
  checks: CheckCommand[],
  project: ProjectBefore,
): Weakening[] {
  return files.flatMap((file) => {
    const { path, before, after } = file;
    if (before === undefined) return [];
    const runner = findScriptRunner(path);
    if (runner) return createCheckDoubts(path, compareScriptFile(file, runner, checks, project));
    const isShellScript = after !== undefined && findScriptLanguage(path, after) === shellLanguage;
    if (!isShellScript || !isCheckScript(path, checks)) return [];
    return createCheckDoubts(path, findWeakerSteps(readShellFile(before), readShellFile(after)));
  });
}

function readShellFile(text: string): Step[] {
  // `#!/bin/sh -e` is `set -e`.
  return readSteps(text.replace(/^\ufeff?#!\S+ (-\w+)/, 'set $1'));
}

function compareScriptFile(
  { path, before, after }: FileTexts,
  runner: ScriptRunner,
  checks: CheckCommand[],
  project: ProjectBefore,
): string[] {
  const call: ScriptCall = { runner, cwd: posix.dirname(path), args: [] };
  const openOnly = (text: string | undefined): ReadableFiles => ({
    read: (one) => (one === path ? text : undefined),
  });
  const [old, now] = [openOnly(before), openOnly(after)];
  const called = listDirectCalls(checks, call).flatMap((one) =>
    listCalledScripts(one, readScripts(runner, call.cwd, old)),
  );
  // A workspace's package, or a file that another script calls, is run by names that are out of sight.
  const mayBeCalled = after !== undefined && checks.some((check) => mayRunScripts(check, call, project));
  const names = called.length === 0 && mayBeCalled ? USUAL_NAMES : called;
  const dropDeletedPaths = (step: ReachedStep): Step => ({
    ...step,
    args: step.args.filter((word) => !project.isDeleted(posix.join(step.cwd, word))),
  });
  return [...new Set(names)].flatMap((name) =>
    findWeakerSteps(
      listScriptSteps(name, call, old).map(dropDeletedPaths),
      listScriptSteps(name, call, now),
    ).map((text) => `${name}: ${text}`),
  );
}

function listDirectCalls(checks: CheckCommand[], { runner, cwd }: ScriptCall): ScriptCall[] {
  return checks
    .flatMap((check) => readSteps(check.run).map((step) => findScriptCall(step, check.cwd || '.')))
    .filter((call): call is ScriptCall => call?.runner === runner && call.cwd === cwd);
}

/** Whether a check reaches that folder through a script, or runs something that we cannot see into. */
function mayRunScripts(check: CheckCommand, { cwd }: ScriptCall, project: ReadableFiles): boolean {
  return listSteps(check, project).some((step) =>
    step.via.length > 0 && step.cwd === cwd
      ? true
      : step.program !== '' && (!step.tool || step.tool.runsOthers !== undefined),
  );
}
