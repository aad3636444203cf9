// Each pattern is matched from a line's first word. A repeat that may fail is bounded, since a line can be megabytes long.

/** What turbo, pnpm and docker compose put before each line of a package's output. */
const LINE_START = /^(?:[\w@/.-]{1,80}[: ][\w:-]{1,40}: |[\w.-]{1,40} +\| )?[ \t]{0,40}/;

/** The first line of a failing test's report, or a compiler's error. */
const REPORTS = {
  vitestAndJest: /FAIL +\S.{0,300} (?:>|\[) |● (?!Console|Validation Warning|Deprecation)\S/,
  tap: /not ok \d+(?!.{0,300}# (?:TODO|SKIP))\b/,
  nodeTest: /✖ failing tests:/,
  mocha: /[1-9]\d* failing\b/,
  pytest: /_{3,200} \S.{0,300} _{3,200}$|_ \S{60,300} _$/,
  unittest: /(?:FAIL|ERROR): \S{1,300} \(/,
  go: /--- FAIL: |panic: |\S{1,300}\.go:\d+:\d+: /,
  cargo: /---- \S{1,300} stdout ----|error\[E\d+\]/,
  maven: /.{0,300}<<< (?:FAILURE|ERROR)!|\[ERROR\] \S{1,300}:\[\d+,\d+\]/,
  gradle: /\S.{0,300} > .{1,300} FAILED$|e: \S{1,300}\.kts?:/,
  dotnet: /Failed \S.{0,300} \[[<\d ]+\w+.{0,10}\]$|failed \S.{0,300} \(\d+m?s/,
  phpunit: /There (?:was|were) \d+ (?:failure|error)s?:|FAILED {2,}\S|(?:PHP )?(?:Parse|Fatal) error: /,
  rspecAndMinitest: /Failures:$|(?:\d+\) )?(?:Failure|Error):$|An error occurred while loading /,
  deno: /ERRORS *$|(?:error: )?TS\d+ \[ERROR\]/,
  ctest: /\d+\/\d+ Test +#\d+: .{1,300}\*\*\*(?:Failed|Exception|Timeout)|CMake Error\b/,
  googleTest: /\S{1,300}:\d+: Failure$/,
  // tsc, gcc, clang, javac, mypy, MSBuild
  compilers: /\S.{0,300}?(?::\d+|\(\d+(?:,\d+)?\)) ?(?::| -) (?:fatal )?error\b/,
  linker: /.{0,300}: undefined reference to /,
  eslint: /\d+:\d+ +error +\S/,
  ruffAndFlake8: /\S{1,300}\.py:\d+:\d+: [A-Z]+\d+ /,
};

/** A line that only names a failing test. Most runners report on it further down. */
const MENTIONS = {
  marks: /(?:[✖✗✘×✕⨯]|\(fail\)|\[ +FAILED +\]) /,
  leading: /FAIL(?:ED)?\b|rspec \.\//,
  trailing: /.{1,300} (?:\.\.\. (?:FAIL|FAILED|ERROR)\b|(?:FAILED|ERROR) +\[ *\d+%\])/,
};

/** Passing tests print these too, so they count for less. */
const ERRORS = {
  exception: /(?:Uncaught |Caused by: )?[\w.$]{0,100}(?:Error|Exception)(?: \[\w+\])?(?::|$)/,
  python: /Traceback \(most recent call last\)/,
  tools: /(?:error|ERROR|fatal)(?: TS\d+)?:|\[ERROR\] |\* What went wrong:|thread '.{1,300} panicked/,
};

const HINTS = { words: /.{0,300}?(?<!\b(?:0|no) )\b(?:[Ee]rror|ERROR|[Ff]ail(?:ed|ure)|FAILED)\b(?!: 0)/ };

/** How a test failed: these tell two failures of one test apart. */
const DETAILS = {
  values: /.{0,300}?\b(?:[Ee]xpected|[Aa]ctual|[Rr]eceived|got|want|left|right|assert\w*|[Aa]ssertion)\b/,
  diff: /[-+E] /,
  go: /\w{1,100}_test\.go:\d+: /,
  numberedTests: /\d+\) \S/,
  minitestName: /[\w:]{1,200}#test_.{0,600}:$/,
  denoName: /.{1,300} => \S{1,300}:\d+:\d+$/,
};

const PASSES = {
  leading:
    /[✓✔√↓○﹣▶] |ok\b|PASS(?:ED)?\b|[Pp]assed |--- (?:PASS|SKIP)|=== |\(pass\)|\[ +(?:OK|RUN) +\]|# Subtest|std(?:out|err) \| /,
  trailing: /.{1,300}(?:\.\.\. (?:ok|ignored|skipped)\b| (?:PASSED|SKIPPED|XFAIL)\b| Passed +\d)/,
};

function anyOf(patterns: Record<string, RegExp>): string {
  return `(?:${Object.values(patterns)
    .map(({ source }) => source)
    .join('|')})`;
}

function lineOf(patterns: Record<string, RegExp>): RegExp {
  return new RegExp(LINE_START.source + anyOf(patterns));
}

/** From the surest sign of a failure to the least sure. */
export const FAILURE_RANKS = [REPORTS, MENTIONS, ERRORS, HINTS].map(lineOf);
export const RANK = { mention: 1, error: 2, hint: 3 };
export const DETAIL = lineOf(DETAILS);
export const PASS = lineOf(PASSES);
