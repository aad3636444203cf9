import type { FailurePatterns } from '../../failures/line-kinds.ts';

export const failures: FailurePatterns = {
  reports: { test: /--- FAIL: /, panic: /panic: /, compiler: /\S{1,300}\.go:\d+:\d+: / },
  details: { logged: /\w{1,100}_test\.go:\d+: / },
  passes: { test: /--- (?:PASS|SKIP)/, progress: /=== / },
};
