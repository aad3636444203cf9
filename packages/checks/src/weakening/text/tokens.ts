import type { Syntax } from '../rules.ts';

export const SLASH_COMMENTS = [/\/\/.*/, /\/\*[\s\S]*?(?:\*\/|$(?![\s\S]))/];
export const HASH_COMMENT = /#.*/;
export const SHELL_COMMENT = /(?<!\S)#.*/;
export const DOUBLE_QUOTED = /"[^"\\\n]*(?:\\[\s\S][^"\\\n]*)*"?/;
const SINGLE_QUOTED = /'[^'\\\n]*(?:\\[\s\S][^'\\\n]*)*'?/;
export const TRIPLE_QUOTED = /"""[\s\S]*?(?:"""|$(?![\s\S]))/;
export const TRIPLE_SINGLE_QUOTED = /'''[\s\S]*?(?:'''|$(?![\s\S]))/;
export const BACKTICKED = /`[^`]*`?/;
export const CHARACTER = /'(?:[^'\\\n]|\\[^\n][^'\n]{0,8})'/;
export const QUOTED = [DOUBLE_QUOTED, SINGLE_QUOTED];

export const SHELL_SYNTAX: Syntax = { comments: [SHELL_COMMENT], strings: QUOTED };
