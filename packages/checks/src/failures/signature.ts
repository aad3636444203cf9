import { createHash } from 'node:crypto';
import { PASS, RANK } from './patterns.ts';
import type { Findings } from './scan.ts';

/** What differs between two runs of one failure. */
const VOLATILE = {
  tempPath: /(?:\/private)?(?:\/tmp|\/var\/folders|\/var\/tmp|\\Temp)[/\\][^\s'"]+/,
  time: /\d{4}[-/]\d\d[-/]\d\d(?:T[\d:.+Z-]+)?|\b\d\d?:\d\d:\d\d[\d.,]*|\b\d\d:\d\d\.\d+|\b1\d{9}(?:\d{3})?\b/,
  duration:
    /(?:\b\d+m ?)?\b\d+(?:[.,]\d+)? ?(?:[nµμum]?s|secs?|seconds?|min|[KMG]i?B)\b|(?:duration|elapsed|time)\w*[:= ]+[\d.]+/,
  rate: /\b[\d.]+ \w+\/s\b|\[ *\d+%\]/,
  id: /\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b|\b0x[0-9a-f]{6,}\b|\b(?=\d*[a-f])[0-9a-f]{8,}\b|(?<=\w)@[0-9a-f]{6,8}\b/,
  process: /\b(?:node:|pid|process|goroutine|thread|worker|seed|port|gw)[:=# -]*\d+|(?<=' )\(\d+\)|==\d+==/,
  port: /(?<=localhost|\d\.\d{1,3}|\]|::1?):\d{2,5}\b|(?<=127\.0\.0\.1', )\d+/,
  // An edit above a failure moves it, and does not change it.
  position: /(?<=\.[a-z]{1,6})(?::\d+(?::\d+)?|\(\d+,\d+\)|:\[\d+,\d+\])|\bline \d+|^\s*\d+:\d+(?= )/,
  order: /(?<=^\s{0,40}not ok )\d+|^\s*\d+\) |^\s*\d+\/\d+(?= Test)|\[\d+\/\d+\]/,
};
const ANY_VOLATILE = new RegExp(
  Object.values(VOLATILE)
    .map(({ source }) => source)
    .join('|'),
  'gi',
);
const MAX_LINE = 1000;

/** A hash of the failure's lines in any order. For output of an unknown form, that is every line. */
export function signatureOf(log: string, { first, failureLines }: Findings, timedOut: boolean): string {
  const isKnown = first !== undefined && first.rank <= RANK.error;
  // How far a check came before its time limit is chance.
  const unknownLines = () => (timedOut ? [] : log.split('\n').filter((line) => !PASS.test(line)));
  const lines = (isKnown ? failureLines : unknownLines())
    .map((line) =>
      line
        .slice(0, MAX_LINE)
        .replace(ANY_VOLATILE, '')
        .replace(/[\s_=-]+/g, ' ')
        .trim(),
    )
    .filter(Boolean)
    .sort();
  const facts = timedOut ? ['timeout', ...new Set(lines)] : lines;
  return createHash('sha256').update(facts.join('\n')).digest('hex').slice(0, 20);
}
