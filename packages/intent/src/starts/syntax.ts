// Tells a name in a path or a program by the characters that touch it.
import type { Candidate, Reason } from './types.ts';

const PATH_BEFORE = [
  /[\w.~}/ ]\/$/, // src/$team
  /[\w:]\\$/, // C:\$team
  /:\/\/[!-~]*$/, // a URL
  /\w[@#]$/, // page#$team
];
const PATH_AFTER = [
  /^[/\\@]\S/, // $team/a.ts
  /^\.[a-z]{1,4}(?![\w(])/, // $team.md
];
const CODE_BEFORE = [
  /[\w\\${]$/, // \$team, 5$team
  /[\w\]][([]$|\(!$/, // f($team
  /(?:[=&|]|\w[-=]>|::) ?[!&@]?$/, // a = $team
];
const CODE_AFTER = [
  /^(?:\??->|::|\+\+|[[}]|\]\(|\.\w)/, // $team->name
  /^(?:\(\)|\([^)]*\)[;.]|\)+ ?[;{])/, // a call, or the end of one
  /^; *(?:\n|$)/, // the end of a statement
  /^\s*\||^ >>? ?\S+\.\w/, // a pipe or a redirection
  /^(?:, ?\$\w+)? *[-+*/.!<>?]{0,2}=/, // an assignment or a comparison
  /^ *(?:&&|\?\? \S|\? \S+ :|instanceof)/,
  /^ *[-+*/.<>%] (?:\$|\d+;?$)|^ [.+] ["']/, // arithmetic, or joining strings
  /^ -(?:eq|ne|[gl][te]|like|match|join|split|replace|contains)\b/, // PowerShell
  /^: (?:unbound|command not)/, // a shell's error
];
const CODE_BEFORE_PHRASE = [/\w\.$/];
const CODE_AFTER_PHRASE = [/^\(\)|^ ?=/];

export function findSyntax(text: string, { start, end, form }: Candidate): Reason | undefined {
  const before = text.slice(Math.max(0, start - 200), start);
  const after = text.slice(end, end + 40);
  const touches = (left: RegExp[], right: RegExp[]): boolean =>
    left.some((sign) => sign.test(before)) || right.some((sign) => sign.test(after));
  if (touches(PATH_BEFORE, PATH_AFTER)) return 'path';
  const isCode =
    form === 'phrase' ? touches(CODE_BEFORE_PHRASE, CODE_AFTER_PHRASE) : touches(CODE_BEFORE, CODE_AFTER);
  return isCode ? 'code' : undefined;
}
