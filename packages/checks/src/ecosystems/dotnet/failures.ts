import type { FailurePatterns } from '../../failures/line-kinds.ts';

export const failures: FailurePatterns = {
  reports: {
    vsTest: /Failed \S.{0,300} \[[<\d ]+\w+.{0,10}\]$/,
    testingPlatform: /failed \S.{0,300} \(\d+m?s/,
  },
};
