import type { FailurePatterns } from '../../failures/line-kinds.ts';

export const failures: FailurePatterns = {
  reports: {
    ctest: /\d+\/\d+ Test +#\d+: .{1,300}\*\*\*(?:Failed|Exception|Timeout)/,
    cmake: /CMake Error\b/,
    googleTest: /\S{1,300}:\d+: Failure$/,
    linker: /.{0,300}: undefined reference to /,
  },
  mentions: { googleTest: /\[ +FAILED +\] / },
  passes: { googleTest: /\[ +(?:OK|RUN) +\]/, ctest: /.{1,300} Passed +\d/ },
};
