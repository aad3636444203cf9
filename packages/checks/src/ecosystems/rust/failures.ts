import type { FailurePatterns } from '../../failures/line-kinds.ts';

export const failures: FailurePatterns = {
  reports: { test: /---- \S{1,300} stdout ----/, compiler: /error\[E\d+\]/ },
  errors: { panic: /thread '.{1,300} panicked/ },
};
