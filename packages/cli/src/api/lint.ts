import { resolve } from 'node:path';
import { countBySeverity } from '@omk-skills/lint/reports';
import { lintAndFix } from '../lint-and-fix.ts';
import { asPublic, toList } from './convert.ts';
import type * as Public from './public.d.ts';

export const lint: typeof Public.lint = (paths = [], { cwd = '.', fix, harness } = {}) => {
  const { diagnostics, fixed } = lintAndFix(toList(paths), {
    cwd: resolve(cwd),
    fix,
    harness: harness === undefined ? undefined : toList(harness).join(),
  });
  return { ...countBySeverity(diagnostics), diagnostics: diagnostics.map(asPublic), fixed };
};
