// Compares the files, folders and globs that a tool is given.
import { fitsAny } from '../../patterns.ts';

const EVERYTHING = ['', '.', '...', '*', '**', '**/*'];
const USUAL_FOLDERS = ['test', 'tests', 'spec', 'specs', 'src', 'lib', '__tests__'];
const OUTPUT_FOLDERS = [
  ...['node_modules', 'vendor', 'venv', 'dist', 'build', 'out', 'target', 'coverage', 'generated', 'gen'],
  ...[
    'git',
    'cache',
    'tox',
    'next',
    'turbo',
    'omk',
    'worktrees',
    'pycache',
    'fixtures',
    'testdata',
    'snapshots',
  ],
];
const DATA_FILES = ['*.md', '*.json', '*.lock', '*.yml', '*.yaml', '*.min.js', '*.d.ts', '*.snap'];
const MAX_COMPARED = 50;

/** `./src/**` and `src/...` are `src`. */
function tidy(pattern: string): string {
  return pattern.replace(/^(?:<rootDir>|\.)\//, '').replace(/\/(?:\.\.\.|\*\*|\*\*\/\*)?$/, '');
}

function isEverything(pattern: string): boolean {
  return EVERYTHING.includes(pattern.replace(/^\.?\//, ''));
}

/** `*.{js,ts}` as `*.js` and `*.ts`. */
export function expandBraces(pattern: string): string[] {
  const [, head, options, tail] = /^([^{]*)\{([^{}]{1,200})\}(.*)$/.exec(pattern) ?? [];
  return options ? options.split(',').map((option) => `${head}${option}${tail}`) : [pattern];
}

/** Whether all that `old` names, a file, a folder or a glob, is named by `pattern` too. */
function covers(pattern: string, old: string): boolean {
  if (isEverything(pattern)) return true;
  const [wide, narrow] = [tidy(pattern), tidy(old)];
  if (`${narrow}/`.startsWith(`${wide}/`)) return true;
  if (narrow.includes('**') && !wide.includes('**')) return false;
  const [head = '', ...parts] = wide.split(/\*\*\/|\*+/);
  const tail = parts.pop();
  if (tail === undefined || !narrow.startsWith(head) || !narrow.endsWith(tail)) return false;
  let at = head.length;
  return parts.every((part) => {
    at = narrow.indexOf(part, at);
    return at >= 0;
  });
}

/** The old patterns that no new one covers. */
export function findUncovered(before: string[], after: string[]): string[] {
  const [had, has] = [new Set(before.flatMap(expandBraces)), new Set(after.flatMap(expandBraces))];
  const candidates = [...has]
    .filter((one) => !had.has(one) || /\*|^[^.]*$|^\.$/.test(one))
    .slice(0, MAX_COMPARED);
  return [...had].filter((old) => !has.has(old) && !candidates.some((pattern) => covers(pattern, old)));
}

/** Where a runner would look anyway: a usual folder, or a glob over all of one. */
export function isUsualPlace(pattern: string): boolean {
  const parts = tidy(pattern).split('/');
  const last = parts.pop() ?? '';
  if (isEverything(pattern) || (parts.length === 0 && USUAL_FOLDERS.includes(last))) return true;
  const isWide = parts.every((part, index) => part === '**' || (index === 0 && USUAL_FOLDERS.includes(part)));
  return isWide && /^(?:test_)?\*/.test(last);
}

/** Output and other people's code, which no check is meant to judge. */
export function isNotSource(pattern: string): boolean {
  const names = pattern
    .toLowerCase()
    .split('/')
    .filter((part) => /[a-z]/.test(part));
  const lastName = names.at(-1)?.replace(/^[^a-z]+|[^a-z]+$/g, '') ?? '';
  return OUTPUT_FOLDERS.includes(lastName) || fitsAny(pattern.toLowerCase(), DATA_FILES);
}
