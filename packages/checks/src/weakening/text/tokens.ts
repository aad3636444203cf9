// Comments, strings and other parts from which the ecosystems build their patterns.
import { pattern } from '../../patterns.ts';

const END_OF_FILE = /$(?![\s\S])/;

/** From the opening to the closing, or to the file's end if that never comes. */
export function between(opening: RegExp | string, closing: RegExp | string): RegExp {
  return pattern`${opening}[\s\S]*?${[closing, END_OF_FILE]}`;
}

export const SLASH_COMMENTS = [/\/\/.*/, between('/*', '*/')];
export const HASH_COMMENT = /#.*/;
export const SHELL_COMMENT = /(?<!\S)#.*/;
export const DOUBLE_QUOTED = /"[^"\\\n]*(?:\\[\s\S][^"\\\n]*)*"?/;
const SINGLE_QUOTED = /'[^'\\\n]*(?:\\[\s\S][^'\\\n]*)*'?/;
export const TRIPLE_QUOTED = between('"""', '"""');
export const TRIPLE_SINGLE_QUOTED = between("'''", "'''");
export const BACKTICKED = /`[^`]*`?/;
export const CHARACTER = /'(?:[^'\\\n]|\\[^\n][^'\n]{0,8})'/;
export const QUOTED = [DOUBLE_QUOTED, SINGLE_QUOTED];

export const SPACE = /\s{0,40}/;
/** The rest of a name. */
export const NAME = /\w{0,40}/;
/** Only indentation stands before it on its line. */
export const LINE_START = /(?=\S)(?<=^[ \t]{0,40})/;
/** From a line's first word to any point in it, for an assertion that follows its subject: `sum.should`. */
export const SUBJECT = pattern`${LINE_START}\S[^\n]{0,160}`;
export const STATEMENT_END = /(?= {0,40}[;}\n])/;
export const EMPTY_BLOCK = /\{\s{0,200}\}/;
export const IF_FALSE = /\bif ?\((?:false|0)\)/;
