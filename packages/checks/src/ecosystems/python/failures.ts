import type { FailurePatterns } from '../../failures/line-kinds.ts';

export const failures: FailurePatterns = {
  reports: {
    pytest: /_{3,200} \S.{0,300} _{3,200}$/,
    pytestLongName: /_ \S{60,300} _$/,
    unittest: /(?:FAIL|ERROR): \S{1,300} \(/,
    ruffAndFlake8: /\S{1,300}\.py:\d+:\d+: [A-Z]+\d+ /,
  },
  mentions: { pytest: /.{1,300} (?:FAILED|ERROR) +\[ *\d+%\]/ },
  errors: { traceback: /Traceback \(most recent call last\)/ },
  details: { pytest: /E / },
  passes: { pytest: /.{1,300} (?:PASSED|SKIPPED|XFAIL)\b/ },
};
