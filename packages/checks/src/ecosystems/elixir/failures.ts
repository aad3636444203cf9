import type { FailurePatterns } from '../../failures/line-kinds.ts';

export const failures: FailurePatterns = {
  reports: { exUnit: /\d+\) (?:doc)?test \S.{0,300} \([\w.]+\)$/, raised: /\*\* \(\w+Error\) / },
};
