import type { FailurePatterns } from '../../failures/line-kinds.ts';

export const failures: FailurePatterns = {
  reports: {
    vitest: /FAIL +\S.{0,300} (?:>|\[) /,
    jest: /● (?!Console|Validation Warning|Deprecation)\S/,
    nodeTest: /✖ failing tests:/,
    mocha: /[1-9]\d* failing\b/,
    eslint: /\d+:\d+ +error +\S/,
  },
  mentions: { bun: /\(fail\) / },
  errors: { tsc: /error TS\d+:/ },
  passes: { bun: /\(pass\)/, nodeTest: /# Subtest/, vitestOutput: /std(?:out|err) \| / },
};
