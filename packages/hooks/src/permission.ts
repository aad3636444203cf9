import { existsSync, realpathSync } from 'node:fs';
import type { EventOf } from '@omk-skills/adapter-kit';
import { launcherPath } from '@omk-skills/messages';
import { BOOKKEEPING_COMMANDS } from '@omk-skills/workflow';
import { isInputFile } from './patch.ts';

/** Text that the shell does not expand: plain characters, single quotes, double quotes with nothing live inside. */
const INERT = {
  posix: /[\w./:@+,=-]|\\'|'[^']*'|"(?:[^"$`\\!]|\\[\w.])*"/y,
  // Whole words only. Curly quotes are quotes here, and a backslash escapes nothing.
  powershell: /(?:[\w./-][\w./:@+=-]*|'(?:[^'\u2018-\u201b]|'')*'|"[^"$`\u201c-\u201e]*")(?= |$)/y,
};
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
    isSameFile(script, launcherPath(bundleDir))
  );
}

/** A skill's text spells the path through any link, where Node has resolved ours. */
function isSameFile(script: string, launcher: string): boolean {
  if (script === launcher) return true;
  // The shell may be in another folder than the hook, and a look at a network share is not free of effects.
  const isLocalAndAbsolute = /^(?:[a-z]:[\\/]|\/(?![\\/]))/i.test(script);
  return isLocalAndAbsolute && existsSync(script) && realpathSync(script) === realpathSync(launcher);
}

function readsOnlyInputFiles(args: string[]): boolean {
  return args.every((word, at) => {
    // PowerShell 5.1 drops the double quotes inside a word, and may split it there.
    if (!word.replaceAll('"', '').includes('--file')) return true;
    const path = word === '--file' ? args[at + 1] : /^--file=(.*)/.exec(word)?.[1];
    return path !== undefined && isInputFile(path);
  });
}

function inertWords(line: string, shell: keyof typeof INERT): string[] | undefined {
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
