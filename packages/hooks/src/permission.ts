import { existsSync, realpathSync } from 'node:fs';
import { posix, win32 } from 'node:path';
import type { EventOf } from '@omk-skills/adapter-kit';
import { launcherPath } from '@omk-skills/messages';
import { BOOKKEEPING_COMMANDS } from '@omk-skills/workflow';
import { isInputFile } from './patch.ts';

/** Text that the shell does not expand: plain characters, single quotes, double quotes with nothing live inside. */
const INERT = {
  posix: /[\w./:@+,=-]|\\'|'[^']*'|"(?:[^"$`\\!]|\\[\w.\u00a1-\uffff])*"/y,
  // Whole words only. Curly quotes are quotes here, and a backslash escapes nothing.
  powershell: /(?:[\w./-][\w./:@+=-]*|'(?:[^'\u2018-\u201b]|'')*'|"[^"$`\u201c-\u201e]*")(?= |$)/y,
};
type Shell = keyof typeof INERT;
const MAX_LENGTH = 100_000;

/** Whether a command line is one bookkeeping call of this very bundle, with nothing else on it. */
export function isBookkeeping(
  { command: line, shell = 'posix', mayVerify }: EventOf<'shell'>,
  bundleDir: string,
): boolean {
  const [program, script = '', command, ...args] = inertWords(line.trim(), shell) ?? [];
  return (
    program === 'node' &&
    (command === 'verify' ? mayVerify === true : BOOKKEEPING_COMMANDS.some((known) => known === command)) &&
    readsOnlyInputFiles(args) &&
    isSameFile(script, launcherPath(bundleDir), shell)
  );
}

/** A skill's text spells the path through any link, where Node has resolved ours. On Windows it may be in any case. */
function isSameFile(script: string, launcher: string, shell: Shell): boolean {
  if (script === launcher) return true;
  const path = toLocalPath(script, shell, process.platform);
  return (
    path !== undefined && existsSync(path) && realpathSync.native(path) === realpathSync.native(launcher)
  );
}

/**
 * The file that Node is given for this word, if that is an absolute path on a local disk. The shell may be in another
 * folder than the hook, and a look at a network share is not free of effects.
 */
export function toLocalPath(word: string, shell: Shell, platform: NodeJS.Platform): string | undefined {
  if (platform !== 'win32') return /^\/(?![\\/])/.test(word) ? posix.normalize(word) : undefined;
  // Only Git Bash reads `/c/` as a drive, and there `/c/../d/` would be another.
  const isGitBashPath = shell === 'posix' && !word.includes('..');
  const path = isGitBashPath ? word.replace(/^\/([a-z])\//i, '$1:/') : word;
  return /^[a-z]:[\\/]/i.test(path) ? win32.normalize(path) : undefined;
}

function readsOnlyInputFiles(args: string[]): boolean {
  return args.every((word, at) => {
    // PowerShell 5.1 drops the double quotes inside a word, and may split it there.
    if (!word.replaceAll('"', '').includes('--file')) return true;
    const path = word === '--file' ? args[at + 1] : /^--file=(.*)/.exec(word)?.[1];
    return path !== undefined && isInputFile(path);
  });
}

function inertWords(line: string, shell: Shell): string[] | undefined {
  if (line.length > MAX_LENGTH) return undefined;
  const words = [''];
  for (let at = 0; at < line.length; ) {
    if (line[at] === ' ') {
      if (line[at - 1] !== ' ') words.push('');
      at++;
      continue;
    }
    INERT[shell].lastIndex = at;
    const [piece] = INERT[shell].exec(line) ?? [];
    if (!piece) return undefined;
    words[words.length - 1] += unquoted(piece);
    at += piece.length;
  }
  return words;
}

function unquoted(piece: string): string {
  if (piece.startsWith("'")) return piece.slice(1, -1).replaceAll("''", "'");
  return piece.startsWith('"') ? piece.slice(1, -1) : piece.replace(/^\\/, '');
}
