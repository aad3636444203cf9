// Tells what a shell command is: which tool it starts, behind which launchers, and what for.
import { TOOLSETS } from '../ecosystems/index.ts';
import { guessPurpose } from './behavior.ts';
import { hasOption } from './options.ts';
import { type ShellCommand, splitCommands, splitWords } from './shell.ts';
import type { Purpose, ScriptRunner, Tool } from './toolset.ts';

export interface Step extends ShellCommand {
  /** Without the variables and launchers before the program. */
  words: string[];
  /** The program with its subcommand or file. Empty for a command that proves nothing, such as `echo`. */
  program: string;
  /** The words after those. */
  args: string[];
  tool?: Tool;
  /** Without a tool, this is a guess from the program's name. */
  purpose?: Purpose;
}

export const TOOLS: Tool[] = TOOLSETS.flatMap(({ tools }) => tools ?? []);
export const SCRIPT_RUNNERS: ScriptRunner[] = TOOLSETS.flatMap(({ scriptRunners }) => scriptRunners ?? []);
export const INTERPRETERS: string[] = TOOLSETS.flatMap(({ interpreters }) => interpreters ?? []);
const LAUNCHERS = TOOLSETS.flatMap(({ launchers }) => launchers ?? []);
/** The word after one of these says what is run. */
const TAKE_A_NAME = [
  ...INTERPRETERS,
  ...SCRIPT_RUNNERS.flatMap(({ commands }) => commands),
  ...TOOLSETS.flatMap(({ taskRunners }) => taskRunners ?? []),
];

const IDLE_PROGRAMS = new Set([
  ...['true', ':', 'echo', 'printf', 'sleep', 'set', 'export', 'fi', 'done', '}'],
  ...['cd', 'pwd', 'ls', 'cat', 'rm', 'rimraf', 'mkdir', 'cp', 'mv', 'touch'],
]);
const IDLE_CODE = ['', '0', '1', 'true', 'pass', 'exit()', 'exit(0)', 'process.exit()', 'process.exit(0)'];

export function readSteps(script: string): Step[] {
  return splitCommands(script).map(readStep);
}

function readStep(command: ShellCommand): Step {
  // `@`, `+` and `-` are marks of make's.
  const words = dropLaunchers(splitWords(command.text.replace(/^[@+-]+/, '')));
  const step = { ...command, words };
  if (isIdle(words)) return { ...step, program: '', args: [] };
  const known = findTool(words);
  if (known) return { ...step, ...known };

  const nameAt = findNameIndex(words);
  // `python -m pytest`, `php vendor/bin/phpunit`, `yarn jest`, but not `npm run jest`
  const namesScript = words[matchCommand(words, TAKE_A_NAME)] === 'run';
  const started = nameAt > 0 && !namesScript ? findTool(words.slice(nameAt)) : undefined;
  if (started) return { ...step, ...started };
  const program = nameAt > 0 ? `${words[0]} ${words[nameAt]}` : (words[0] as string);
  return { ...step, program, args: words.slice(nameAt + 1), purpose: guessPurpose(program) };
}

/** Where the name of what is run stands: `node --trace-warnings check.js`. 0 if that is the program itself. */
function findNameIndex(words: string[]): number {
  const length = matchCommand(words, TAKE_A_NAME);
  const isName = (word: string, index: number): boolean =>
    index >= length && !word.startsWith('-') && word !== 'run';
  return length > 0 ? Math.max(words.findIndex(isName), 0) : 0;
}

/** How many words the longest of the commands that `words` start with has, or 0. */
export function matchCommand(words: string[], commands: string[]): number {
  return countMatchingWords(simplifyProgram(words), commands);
}

function countMatchingWords(words: string[], commands: string[]): number {
  const lengths = commands
    .filter((command) => command.startsWith(words[0] ?? ''))
    .map((command) => command.split(' '))
    .filter((parts) => parts.every((part, index) => part === words[index]))
    .map((parts) => parts.length);
  return Math.max(0, ...lengths);
}

/** `.venv/bin/python3.12` is `python`. */
function simplifyProgram([path = '', ...args]: string[]): string[] {
  const file = path.slice(path.lastIndexOf('/') + 1);
  return [file.replace(/\.(?:exe|cmd|bat)$/, '').replace(/^python[\d.]+$/, 'python'), ...args];
}

function findTool(words: string[]): Pick<Step, 'tool' | 'program' | 'args' | 'purpose'> | undefined {
  const simple = simplifyProgram(words);
  for (const tool of TOOLS) {
    const length = countMatchingWords(simple, tool.commands);
    if (length === 0) continue;
    const args = words.slice(length);
    if (!tool.needs || hasOption(args, tool.needs))
      return { tool, program: tool.commands[0] as string, args, purpose: tool.purpose };
  }
  return undefined;
}

function dropLaunchers(all: string[]): string[] {
  let words = all;
  for (;;) {
    const length = /^\w+=/.test(words[0] ?? '') ? 1 : matchCommand(words, LAUNCHERS);
    if (length === 0) return words;
    words = dropLauncherOptions(words.slice(length));
  }
}

/** An option may take a value, as in `uv run --group dev pytest`, so a program that we know is the surest end. */
function dropLauncherOptions(words: string[]): string[] {
  const isOption = (index: number): boolean => words[index]?.startsWith('-') ?? false;
  if (!isOption(0)) return words;
  const isKnownProgram = (index: number): boolean =>
    findTool(words.slice(index)) !== undefined ||
    matchCommand(words.slice(index), [...LAUNCHERS, ...TAKE_A_NAME]) > 0;
  const plain = [...words.keys()].filter((index) => !isOption(index));
  const afterAllOptions = plain.find((index) => !isOption(index - 1)) ?? words.length;
  const start = plain.find((index) => index <= afterAllOptions && isKnownProgram(index)) ?? plain[0];
  return start === undefined ? [] : words.slice(start);
}

function isIdle([program, ...args]: string[]): boolean {
  const [first = '', second = ''] = args;
  if (program === undefined || IDLE_PROGRAMS.has(program)) return true;
  if (program === 'exit') return first === '' || first === '0';
  if (args.length === 1) return first === '--version' || first === '--help';
  return args.length === 2 && (first === '-e' || first === '-c') && IDLE_CODE.includes(second);
}
