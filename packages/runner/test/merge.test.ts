import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { Checkout } from '../src/commit/checkout.ts';
import { CONFLICT, carryOver } from '../src/commit/merge.ts';

const dir = mkdtempSync(join(tmpdir(), 'omk-merge-'));
afterAll(() => rmSync(dir, { recursive: true }));
const env = { PATH: process.env.PATH, HOME: dir };
execFileSync('git', ['init', '--quiet'], { cwd: dir, env });
const checkout = Checkout.find(dir, env);

/** A space stands for the end of a line. */
function carry(committed: string, before: string, after: string) {
  const read = ({ id }) => checkout.git(['cat-file', 'blob', id]);
  const [onto, from, to] = [committed, before, after].map((text) => ({
    mode: '100644',
    id: checkout.store(Buffer.from(text.replaceAll(' ', '\n'), 'latin1')),
  }));
  const result = carryOver(checkout, read, { from, to, onto });
  return result === CONFLICT ? result : read(result).toString('latin1').replaceAll('\n', ' ');
}

test.each([
  ["after the user's lines", 'a b ', 'a b U ', 'a b U T ', 'a b T '],
  ["before the user's lines", 'a b ', 'a U b ', 'a T U b ', 'a T b '],
  ['beside a line that the user changed', 'a b c ', 'a U c ', 'a U T ', 'a b T '],
  ['beside a line that the user removed', 'a b c ', 'a c ', 'a T ', 'a b T '],
  ['in CRLF and bytes that are no UTF-8', '\xe9\r ', 'U\r \xe9\r ', 'U\r \xe9\r T', '\xe9\r T'],
  ["that changes the user's line", 'a b ', 'a U b ', 'a T b ', CONFLICT],
  ["inside the user's lines", 'a ', 'a U V ', 'a U T V ', CONFLICT],
  ['where the user removed lines', 'a b c ', 'a c ', 'a T c ', CONFLICT],
  ['that would join two lines', 'a', 'a U ', 'a U T ', CONFLICT],
  ['in a binary file', '\0 a ', 'U \0 a ', 'U \0 a T ', CONFLICT],
])("a task's change %s", (_, committed, before, after, expected) => {
  expect(carry(committed, before, after)).toBe(expected);
});
