import { createHash } from 'node:crypto';
import { anyOf } from '../patterns.ts';
import { PASS, RANK } from './patterns.ts';
import type { Findings } from './scan.ts';

/** What differs between two runs of one failure. */
const VOLATILE = {
  tempPath: /(?:\/private)?(?:\/tmp|\/var\/folders|\/var\/tmp|\\Temp)[/\\][^\s'"]+/,
  date: /\d{4}[-/]\d\d[-/]\d\d(?:T[\d:.+Z-]+)?/,
  timeOfDay: /\b\d\d?:\d\d:\d\d[\d.,]*|\b\d\d:\d\d\.\d+/,
  epochTime: /\b1\d{9}(?:\d{3})?\b/,
  durationOrSize: /(?:\b\d+m ?)?\b\d+(?:[.,]\d+)? ?(?:[nµμum]?s|secs?|seconds?|min|[KMG]i?B)\b/,
  labelledDuration: /(?:duration|elapsed|time)\w*[:= ]+[\d.]+/,
  rate: /\b[\d.]+ \w+\/s\b|\[ *\d+%\]/,
  uuid: /\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b/,
  address: /\b0x[0-9a-f]{6,}\b|(?<=\w)@[0-9a-f]{6,8}\b/,
  hash: /\b(?=\d*[a-f])[0-9a-f]{8,}\b/,
  labelledNumber: /\b(?:node:|pid|process|goroutine|thread|worker|seed|port|gw)[:=# -]*\d+/,
  bareProcess: /(?<=' )\(\d+\)|==\d+==/,
  port: /(?<=localhost|\d\.\d{1,3}|\]|::1?):\d{2,5}\b|(?<=127\.0\.0\.1', )\d+/,
  // An edit above a failure moves it, and does not change it.
  positionAfterFile: /(?<=\.[a-z]{1,6})(?::\d+(?::\d+)?|\(\d+,\d+\)|:\[\d+,\d+\])/,
  position: /\bline \d+|^\s*\d+:\d+(?= )/,
  order: /(?<=^\s{0,40}not ok )\d+|^\s*\d+\) |^\s*\d+\/\d+(?= Test)|\[\d+\/\d+\]/,
};
const ANY_VOLATILE = new RegExp(anyOf(Object.values(VOLATILE)), 'gi');
const MAX_LINE = 1000;

/** A hash of the failure's lines in any order. For output of an unknown form, that is every line. */
export function createSignature(log: string, { first, failureLines }: Findings, timedOut: boolean): string {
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
