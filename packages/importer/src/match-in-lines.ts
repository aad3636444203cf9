/**
 * The matches of a global `pattern`, which stays within a line, on the lines that have the `sign`. For a pattern
 * that matches nearly every word, of which few are wanted.
 */
export function matchInLines(text: string, sign: RegExp, pattern: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  let start = 0;
  for (const line of text.split('\n')) {
    if (sign.test(line)) {
      pattern.lastIndex = 0;
      for (let match = pattern.exec(line); match; match = pattern.exec(line)) {
        match.index += start;
        matches.push(match);
      }
    }
    start += line.length + 1;
  }
  return matches;
}
