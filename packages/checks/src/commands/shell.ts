import { keepStart } from '@omk-skills/text';
import parseWords from 'shell-quote/parse.js';
import { pattern } from '../patterns.ts';

/** One simple command of a shell line or script. */
export interface ShellCommand {
  text: string;
  /** The operator that follows it. None ends a shell, whose failure ends the whole. */
  joint: string;
}

const MAX_COMMAND = 2000;
const DOUBLE_QUOTED = /"(?:[^"\\\n]|\\.)*"?/;
const SINGLE_QUOTED = /'[^'\n]*'?/;
const COMMENT = /(?<!\S)#.*/;
/** Not the `&` of `2>&1` or `&>`. */
const BACKGROUND = /(?<![>&])&(?![>&])/;
const JOINT = pattern`${['&&', '||', '|', ';', /\n/, BACKGROUND]}|$`;
const TOKEN = pattern`${[DOUBLE_QUOTED, SINGLE_QUOTED]}|(?<comment>${COMMENT})|(?<joint>${JOINT})`;

/** Cuts at the operators and keeps each command as it is written, which a parser of words cannot give back. */
export function splitCommands(script: string): ShellCommand[] {
  const lines = script.replace(/\r\n?/g, '\n').replaceAll('\\\n', ' ');
  const commands: ShellCommand[] = [];
  let start = 0;
  let commentStart: number | undefined;
  for (const { index, groups } of lines.matchAll(new RegExp(TOKEN, 'g'))) {
    if (groups?.comment) commentStart = index;
    if (groups?.joint === undefined) continue;
    const written = lines.slice(start, commentStart ?? index);
    const text = keepStart(written.replace(/\s+/g, ' ').trim(), MAX_COMMAND);
    if (text) commands.push({ text, joint: groups.joint });
    start = index + groups.joint.length;
    commentStart = undefined;
  }
  return commands;
}

/** The words of one command, without quotes, brackets and redirections. A variable stays as `$NAME`. */
export function splitWords(command: string): string[] {
  const words: string[] = [];
  let isRedirected = false;
  for (const entry of parseLeniently(command)) {
    if (typeof entry === 'string') {
      if (!isRedirected) words.push(entry);
      isRedirected = false;
    } else if ('pattern' in entry) words.push(entry.pattern);
    else if ('op' in entry && /[<>]/.test(entry.op)) isRedirected = true;
  }
  return words;
}

function parseLeniently(command: string): ReturnType<typeof parseWords> {
  // A Windows path keeps its folders, and the 2 of `2>` is no word.
  const portable = command.replace(/\\(?=\w)/g, '/').replace(/ \d(?=>)/g, ' ');
  try {
    return parseWords(portable, (name) => `$${name}`);
  } catch {
    // An unclosed `${`.
    return portable.split(' ');
  }
}

export function choosePerPlatform(posix: string, windows: string): string {
  return process.platform === 'win32' ? windows : posix;
}

/** A path as one argument, for both sh and cmd.exe. */
export function quotePath(path: string): string {
  const word = path.startsWith('-') ? `./${path}` : path;
  if (/^[\p{L}\p{N}_./-]+$/u.test(word)) return word;
  return `"${choosePerPlatform(word.replace(/["$`\\]/g, '\\$&'), word.replaceAll('%', '"^%"'))}"`;
}
