// Follows a command through the project's scripts, to the steps that it really runs.
import { posix } from 'node:path';
import { fitsWildcard } from '../patterns.ts';
import { isTestStep } from './behavior.ts';
import { findOptions, hasOption } from './options.ts';
import { type ReadableFiles, readScripts } from './script-files.ts';
import { matchCommand, readSteps, SCRIPT_RUNNERS, type Step } from './steps.ts';
import type { ScriptRunner, Scripts } from './toolset.ts';

export interface CheckCommand {
  run: string;
  cwd: string;
}

export interface ReachedStep extends Step {
  /** The folder that it runs in, from the project's root. */
  cwd: string;
  /** The names of the scripts that lead to it. */
  via: string[];
}

export interface ScriptCall {
  runner: ScriptRunner;
  cwd: string;
  /** The words after the runner's command. */
  args: string[];
}

interface Walk {
  files: ReadableFiles;
  /** Each script is written out once, however often it is called. */
  seen: Set<string>;
}

const MAX_DEPTH = 20;

export function runsTests(check: CheckCommand, files: ReadableFiles): boolean {
  return listSteps(check, files).some(isTestStep);
}

/** A call of a script that cannot be read stays as a step of its own. */
export function listSteps({ run, cwd }: CheckCommand, files: ReadableFiles): ReachedStep[] {
  return followLine(run, cwd || '.', [], { files, seen: new Set() });
}

/** The steps of one script, by its name. None if the file lacks it. */
export function listScriptSteps(name: string, call: ScriptCall, files: ReadableFiles): ReachedStep[] {
  return followScript(name, call, [], { files, seen: new Set() });
}

export function findScriptCall({ words }: Step, cwd: string): ScriptCall | undefined {
  for (const runner of SCRIPT_RUNNERS) {
    const length = matchCommand(words, runner.commands);
    if (length === 0) continue;
    const args = words.slice(length);
    const folder = findOptions(args, runner.folderOptions)[0]?.value ?? '.';
    return { runner, cwd: posix.join(cwd, folder), args };
  }
  return undefined;
}

/** The scripts of this file that a call runs. */
export function listCalledScripts({ runner, args }: ScriptCall, scripts: Scripts): string[] {
  const own = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  if (hasOption(own, runner.elsewhere)) return [];
  const folders = findOptions(own, runner.folderOptions).map(({ value }) => value);
  const words = own.filter((word) => !/^-|=/.test(word) && !folders.includes(word));
  const names = [...scripts.keys()];
  if (words.length === 0) return runner.hasDefault ? names.slice(0, 1) : [];
  return words.flatMap((word) => names.filter((name) => isNamedBy(word, name)));
}

/** Several scripts are named by `test:*`, or for pnpm by `/^test:.+/`. */
function isNamedBy(word: string, name: string): boolean {
  const prefix = /^\/\^([\w:-]+)/.exec(word)?.[1];
  return prefix ? name.startsWith(prefix) : fitsWildcard(name, word);
}

function followLine(line: string, startDir: string, via: string[], walk: Walk): ReachedStep[] {
  let cwd = startDir;
  return readSteps(line).flatMap((step) => {
    if (step.words[0] === 'cd') cwd = posix.join(cwd, step.words[1] ?? '.');
    const call = findScriptCall(step, cwd);
    const names = call ? listCalledScripts(call, readScripts(call.runner, call.cwd, walk.files)) : [];
    if (!call || names.length === 0) return [{ ...step, cwd, via }];
    const steps = names.flatMap((name) => followScript(name, call, via, walk));
    return endWith(passArguments(steps, step), step.joint);
  });
}

function followScript(name: string, call: ScriptCall, via: string[], walk: Walk): ReachedStep[] {
  const script = readScripts(call.runner, call.cwd, walk.files).get(name);
  const key = [call.cwd, call.runner.files[0], name].join('\0');
  if (!script || walk.seen.has(key) || via.length > MAX_DEPTH) return [];
  walk.seen.add(key);
  const inner = [...via, name];
  return [
    ...script.needs.flatMap((need) => followScript(need, call, inner, walk)),
    ...script.lines.flatMap((line) => endWith(followLine(line, call.cwd, inner, walk), '')),
  ];
}

/** What follows `--` in the call goes to the script's last command. */
function passArguments(steps: ReachedStep[], { text }: Step): ReachedStep[] {
  const last = steps.at(-1);
  const start = text.indexOf(' -- ');
  if (!last || start < 0) return steps;
  const [extended] = readSteps(`${last.text} ${text.slice(start + ' -- '.length)}`);
  return steps.with(-1, { ...last, ...extended });
}

function endWith(steps: ReachedStep[], joint: string): ReachedStep[] {
  const last = steps.at(-1);
  return last ? steps.with(-1, { ...last, joint }) : steps;
}
