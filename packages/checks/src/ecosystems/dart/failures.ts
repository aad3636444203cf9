import type { FailurePatterns } from '../../failures/line-kinds.ts';

export const failures: FailurePatterns = {
  reports: { test: /\d\d:\d\d \+\d.{0,300} \[E\]$/, analyzer: /error [-•] \S/ },
};
