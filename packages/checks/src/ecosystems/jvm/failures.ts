import type { FailurePatterns } from '../../failures/line-kinds.ts';

export const failures: FailurePatterns = {
  reports: {
    surefire: /.{0,300}<<< (?:FAILURE|ERROR)!/,
    mavenCompiler: /\[ERROR\] \S{1,300}:\[\d+,\d+\]/,
    gradle: /\S.{0,300} > .{1,300} FAILED$/,
    kotlin: /e: \S{1,300}\.kts?:/,
  },
  errors: { maven: /\[ERROR\] /, gradle: /\* What went wrong:/ },
};
