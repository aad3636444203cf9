import type { FailurePatterns } from '../../failures/line-kinds.ts';

export const failures: FailurePatterns = {
  reports: { test: /ERRORS *$/, types: /(?:error: )?TS\d+ \[ERROR\]/ },
  details: { testName: /.{1,300} => \S{1,300}:\d+:\d+$/ },
};
