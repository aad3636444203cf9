// `--waive` clears the doubts that it names, and the failures that it names if the base had them too.
import { posix } from 'node:path';
import { hasOnlyOldFailures } from './compare-results.ts';
import type { BranchDoubt, CheckReport } from './report.ts';

/** Marks what is waived, and gives the waivers that named nothing. Each is a file, a folder or a check's name. */
export function applyWaivers(waivers: string[], checks: CheckReport[], doubts: BranchDoubt[]): string[] {
  const unused = new Set(waivers);
  const takeWaiver = (...paths: string[]): boolean => {
    const naming = waivers.filter((waiver) => paths.some((path) => isNamedBy(waiver, path)));
    for (const waiver of naming) unused.delete(waiver);
    return naming.length > 0;
  };
  for (const doubt of doubts) doubt.is_waived = takeWaiver(doubt.path);
  for (const check of checks) {
    const whole = `check:${check.name}`;
    for (const failure of check.failures.filter(({ age }) => age === 'old'))
      failure.is_waived = takeWaiver(failure.file ?? whole, whole);
    if (!hasOnlyOldFailures(check)) continue;
    const isWaived =
      check.failures.length > 0 ? check.failures.every(({ is_waived }) => is_waived) : takeWaiver(whole);
    if (isWaived) check.status = 'waived';
  }
  return [...unused];
}

function isNamedBy(waiver: string, path: string): boolean {
  if (path.startsWith('check:')) return path === waiver || path === `check:${waiver}`;
  return `${path}/`.startsWith(posix.join(waiver.replaceAll('\\', '/'), '/'));
}
