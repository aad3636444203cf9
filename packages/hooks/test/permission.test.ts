import { expect, test } from 'vitest';
import { toLocalPath } from '../src/permission.ts';

test.each([
  ['c:/a/omk.cjs', 'powershell', 'c:\\a\\omk.cjs'],
  ['/c/a/omk.cjs', 'posix', 'c:\\a\\omk.cjs'],
  ['/c/a/omk.cjs', 'powershell', undefined],
  ['/c/../a/omk.cjs', 'posix', undefined],
  ['/a1/omk.cjs', 'posix', undefined],
  ['c:omk.cjs', 'posix', undefined],
  ['//share/a/omk.cjs', 'posix', undefined],
  ['\\\\share\\a\\omk.cjs', 'powershell', undefined],
])('on Windows, %s in a %s shell is the local file %s', (word, shell, path) => {
  expect(toLocalPath(word, shell, 'win32')).toBe(path);
});
