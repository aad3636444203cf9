// The kinds of line in a check's log: those that many tools share, joined with each ecosystem's own.
import { FAILURES } from '../ecosystems/index.ts';
import { pattern } from '../patterns.ts';
import type { FailurePatterns } from './line-kinds.ts';

/** What turbo and pnpm, and what docker compose, put before each line of a package's output. */
const PACKAGE_PREFIX = /[\w@/.-]{1,80}[: ][\w:-]{1,40}: /;
const SERVICE_PREFIX = /[\w.-]{1,40} +\| /;
const LINE_START = pattern`^${[PACKAGE_PREFIX, SERVICE_PREFIX]}?[ \t]{0,40}`;

/** `:3` or `(3,7)` after a file's name. */
const POSITION = /:\d+|\(\d+(?:,\d+)?\)/;
const ERROR_CLASS = /[\w.$]{0,100}(?:Error|Exception)/;
const VALUE_WORDS = [
  /[Ee]xpected/,
  /[Aa]ctual/,
  /[Rr]eceived/,
  'got',
  'want',
  'left',
  'right',
  /assert\w*/,
  'Assertion',
];
const FAILURE_WORDS = ['error', 'Error', 'ERROR', 'failed', 'Failed', 'FAILED', 'failure', 'Failure'];

const SHARED: FailurePatterns = {
  reports: {
    tap: /not ok \d+(?!.{0,300}# (?:TODO|SKIP))\b/,
    // tsc, gcc, clang, javac, mypy, MSBuild, swiftc
    compilers: pattern`\S.{0,300}?${POSITION} ?(?::| -) (?:fatal )?error\b`,
  },
  mentions: {
    marks: /[✖✗✘×✕⨯] /,
    leading: /FAIL(?:ED)?\b/,
    trailing: /.{1,300} \.\.\. (?:FAIL|FAILED|ERROR)\b/,
  },
  errors: {
    exception: pattern`${['Uncaught ', 'Caused by: ']}?${ERROR_CLASS}(?: \[\w+\])?(?::|$)`,
    labelled: /(?:error|ERROR|fatal):/,
  },
  details: {
    values: pattern`.{0,300}?\b${VALUE_WORDS}\b`,
    diff: /[-+] /,
    numberedTests: /\d+\) \S/,
  },
  passes: {
    marks: /[✓✔√↓○﹣▶] /,
    leading: /ok\b|PASS(?:ED)?\b|[Pp]assed /,
    trailing: /.{1,300}\.\.\. (?:ok|ignored|skipped)\b/,
  },
};

/** Any line that speaks of a failure, except to count none. */
const HINT = pattern`${LINE_START}.{0,300}?(?<!\b(?:0|no) )\b${FAILURE_WORDS}\b(?!: 0)`;

function joinPatterns(kind: keyof FailurePatterns): RegExp {
  return pattern`${LINE_START}${[SHARED, ...FAILURES].flatMap((one) => Object.values(one[kind] ?? {}))}`;
}

/** From the surest sign of a failure to the least sure. */
export const FAILURE_RANKS = [
  joinPatterns('reports'),
  joinPatterns('mentions'),
  joinPatterns('errors'),
  HINT,
];
export const RANK = { mention: 1, error: 2, hint: 3 };
export const DETAIL = joinPatterns('details');
export const PASS = joinPatterns('passes');
