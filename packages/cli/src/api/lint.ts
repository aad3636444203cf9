import { resolve } from 'node:path';
import { countBySeverity } from '@omk-skills/lint';
import { lintAndFix } from '../lint-and-fix.ts';
import { asPublic, listOf } from './convert.ts';
import type * as Public from './public.d.ts';

export const lint: typeof Public.lint = (paths = [], { cwd = '.', fix, harness } = {}) => {
  const { diagnostics, fixed } = lintAndFix(listOf(paths), {
    cwd: resolve(cwd),
    fix,
    harness: harness === undefined ? undefined : listOf(harness).join(),
  });
  return { ...countBySeverity(diagnostics), diagnostics: diagnostics.map(asPublic), fixed };
};
