import { describe, expect, test } from 'vitest';
import { findWeakening } from '../../src/weakening/index.ts';

export const checksOf = (...runs: string[]) => runs.map((run) => ({ run, cwd: '.' }));

export const kindsOf = (files, checks = checksOf('npm test')) =>
  [...new Set(findWeakening(files, checks).doubts.map(({ kind }) => kind))].sort().join(' ');

type Edit = [kinds: string, from: string | RegExp, to: string];

const windows = (text: string) => `\ufeff${text.replaceAll('\n', '\r\n')}`;

/** Each edit of the file raises doubts of exactly these kinds, however the file is saved. */
export function edits(path: string, before: string, table: Edit[], run = 'npm test') {
  const checks = checksOf(run);
  describe(`${path}, under ${run}`, () => {
    test.each(table)('[%s] %j -> %j', (kinds, from, to) => {
      const after = before.replace(from, to);
      expect(after).not.toBe(before);
      expect(kindsOf([{ path, before, after }], checks)).toBe(kinds);
      expect(findWeakening([{ path, before, after: windows(after) }], checks)).toEqual(
        findWeakening([{ path, before, after }], checks),
      );
    });
    test('other line endings raise nothing', () => {
      expect(findWeakening([{ path, before, after: windows(before) }], checks)).toEqual({
        doubts: [],
        changedExpectations: [],
      });
    });
  });
}

export const [NONE, DELETED, SKIPPED, FOCUSED, MAY_FAIL, STRIPPED, CHANGED, SUPPRESSED] = [
  '',
  'test-deleted',
  'test-skipped',
  'test-focused',
  'expected-failure',
  'assertions-removed',
  'check-changed',
  'suppression',
];
