import { anyOf, pattern } from '../../patterns.ts';
import type { ConfigRule, Language, Usage, WeakeningRules } from '../../weakening/rules.ts';
import {
  EMPTY_BLOCK,
  IF_FALSE,
  NAME,
  QUOTED,
  SLASH_COMMENTS,
  SPACE,
  STATEMENT_END,
} from '../../weakening/text/tokens.ts';

/** A `/` opens a regular expression only where a value may start. */
const BEFORE_A_VALUE = anyOf(/^/, /[(,=:[!&|?{;]/, '=>', /\breturn/);
const CHARACTER_CLASS = /\[(?:[^\]\\\n]|\\.)*\]?/;
const REGULAR_EXPRESSION = pattern`/(?<=${BEFORE_A_VALUE}[ \t]{0,40}/)(?![>*])${[/[^/\\\n[]/, /\\./, CHARACTER_CLASS]}+/?`;

/** A name that is called by itself: no method, and no declaration. */
const BARE = /(?<![\w$.]|function )/;
const TEST = ['it', 'xit', 'fit', 'test', 'xtest', 'specify', 'xspecify', 'Deno.test'];
const TEST_OR_SUITE = ['it', 'test', 'specify', 'Deno.test', 'describe', 'suite', 'context'];
/** These take a table or a condition, and give the function that takes the test. */
const CURRIED = ['each', 'for', 'skipIf', 'runIf', 'todoIf', 'if', 'prop'];
const MODIFIERS = [
  'only',
  'skip',
  'todo',
  'fixme',
  'fail',
  'fails',
  'failing',
  'ignore',
  'concurrent',
  'sequential',
  'serial',
];
const MODIFIER_CHAIN = pattern`(?:${SPACE}\.${[MODIFIERS, CURRIED]}\b){0,4}`;
const TYPE_ARGUMENTS = /<[^\n(]{0,200}>/;
const TEST_CALL = anyOf(
  pattern`(?<=${CURRIED})${TYPE_ARGUMENTS}?[("]`,
  pattern`\((?=${SPACE}")`,
  // Playwright's `test.skip(condition)` is a statement inside a test.
  /(?<!skip|fixme|fail) ?\(/,
);
/** Up to the last dot of `test.concurrent.skip`. */
const BEFORE_MODIFIER = pattern`${BARE}${TEST_OR_SUITE}(?:${SPACE}\.\w{1,12}){0,2}${SPACE}\.`;
const AFTER_TEST_NAME = pattern`\b${TEST_OR_SUITE}\(${SPACE}"{2,300},${SPACE}`;
/** Inside the object of `test('name', { … }, run)`. */
const IN_TEST_OPTIONS = pattern`(?<=${[AFTER_TEST_NAME, 'Deno.test(']}\{[^{}]{0,200})`;
const AVA_AND_TAP = [
  'is',
  'not',
  'ok',
  'true',
  'false',
  'equal',
  'same',
  'deepEqual',
  /throws\w{0,5}/,
  /assert\.\w{1,40}/,
];
const NODE_ASSERTS = [/(?:deep|not)?(?:[sS]trict)?[eE]qual/, 'ok', 'throws', 'rejects'];
const ONLY_LOGS = /\{\s{0,200}console\.\w{1,9}\([^\n]{0,200}\s{0,80}\}/;

const TYPESCRIPT: Usage = {
  tools: ['tsc', 'svelte-check', 'tsd', 'next build', 'deno check', 'deno test'],
  setting: {
    words: ['ts-jest', 'ts-node', 'typecheck'],
    files: ['package.json', 'jest.config.js', 'jest.config.ts', 'vitest.config.ts'],
  },
};
const ESLINT: Usage = { tools: ['eslint', 'oxlint', 'xo', 'standard', 'next build'] };
const BIOME: Usage = { tools: ['biome'] };
const COVERAGE: Usage = {
  setting: {
    words: ['hreshold', 'check-coverage', '--100', '--test-coverage-'],
    files: [
      ...['package.json', '.nycrc', '.nycrc.json', '.c8rc', '.c8rc.json', 'jest.config.js', 'jest.config.ts'],
      ...['vitest.config.ts', 'vitest.config.mts', 'vitest.config.js', 'vitest.config.mjs', 'vite.config.ts'],
    ],
  },
};

const language: Language = {
  extensions: ['js', 'jsx', 'cjs', 'mjs', 'ts', 'tsx', 'cts', 'mts', 'vue', 'svelte'],
  interpreters: ['node', 'deno', 'bun'],
  syntax: { comments: SLASH_COMMENTS, strings: [...QUOTED, REGULAR_EXPRESSION], hasTemplates: true },
  blocks: 'call',
  testFiles: [
    /[._-](?:test|spec|cy|e2e)\.[cm]?[jt]sx?$/,
    /(?:^|\/)test(?:-[^/]*)?\.[cm]?[jt]sx?$/,
    /(?:^|\/)__tests__\//,
  ],
  testFolders: /(?:^|\/)(?:tests?|specs?|e2e)\//,
  tests: [pattern`${BARE}${TEST}${MODIFIER_CHAIN}${TEST_CALL}`],
  tables: pattern`\.${['each', 'for']}\(${SPACE}\[`,
  assertions: [
    pattern`${BARE}expect${NAME}(?:${SPACE}\.${['soft', 'poll']})?[(<]`,
    pattern`${BARE}assert${NAME}(?:\.\w{1,40}){0,2}[(<]`,
    pattern`${BARE}t\.${AVA_AND_TAP}[(<]`,
    pattern`${BARE}(?:plan\.)?${NODE_ASSERTS}[(<]`,
    pattern`\brequire\("+\)\.${[NODE_ASSERTS, 'deepStrictEqual', 'match']}\(`,
    pattern`${BARE}[\w$.]{1,80}\.should\b`,
    /\.(?:expect|should)\(/,
  ],
  withoutMatcher: /^expect\([^.]{0,200}\)$/,
  scriptFailures: [/\bthrow\b/, /\b(?:process|Deno)\.exit\((?!0?\))/, /\bprocess\.exitCode ?= ?(?!0| )/],
  exits: [
    pattern`\breturn(?: ${['true', 'undefined', 'null', 'done()']})?${STATEMENT_END}`,
    /\b(?:process|Deno)\.exit\(0?\)/,
  ],
  skipped: [
    pattern`${BARE}x${['it', 'test', 'describe', 'context', 'specify']}\b`,
    pattern`${BEFORE_MODIFIER}${['skip', 'todo', 'fixme', 'ignore', 'skipIf', 'todoIf', 'runIf', 'if']}\b`,
    pattern`${BARE}${['this', 't', 'ctx', 'testInfo']}\.${['skip', 'todo']}\(`,
    pattern`${BARE}${['skip', 'pending']}\(`,
    pattern`\b${['skip', 'todo', 'ignore']}:(?! ?false)${IN_TEST_OPTIONS}`,
    IF_FALSE,
  ],
  focused: [
    pattern`${BARE}${['fit', 'fdescribe']}\("`,
    pattern`${BEFORE_MODIFIER}only\b`,
    pattern`\bonly: ?true${IN_TEST_OPTIONS}`,
  ],
  expectedFailure: [
    pattern`${BEFORE_MODIFIER}${['fail', 'fails', 'failing']}\b`,
    pattern`\b${['fails', 'expectFailure']}: ?true${IN_TEST_OPTIONS}`,
  ],
  swallowed: pattern`\bcatch ?(?:\(${NAME}\) ?)?${[EMPTY_BLOCK, ONLY_LOGS]}`,
  suppressions: [
    { ...TYPESCRIPT, comments: ['@ts-ignore', '@ts-nocheck'] },
    {
      ...TYPESCRIPT,
      comments: ['@ts-expect-error'],
      exceptIn: ['*.test-d.*', '*.spec-d.*', '*.tst.*', /(?:^|\/)test-d(?:ts)?\//],
    },
    {
      ...ESLINT,
      comments: ['eslint-disable', 'oxlint-disable', 'tslint:disable', /eslint [\w@/-]+: ?["']?(?:off|0)/],
    },
    { ...BIOME, comments: [/biome-ignore(?:-all|-start)? lint/] },
    { tools: ['deno lint'], comments: ['deno-lint-ignore'] },
    { tools: ['flow'], comments: ['$FlowFixMe', '$FlowIgnore'] },
    {
      ...COVERAGE,
      comments: [
        'istanbul ignore',
        'c8 ignore',
        'v8 ignore',
        'node:coverage ignore',
        'node:coverage disable',
        'deno-coverage-ignore',
      ],
    },
  ],
};

const RUNNERS = ['jest', 'vitest', 'vite', 'playwright', 'ava', 'cypress'];
const RUNNER_FILES = {
  files: [...RUNNERS.map((name) => `${name}.config.*`), 'vitest.workspace.*', '.mocharc*', 'bunfig.toml'],
  variants: RUNNERS.map((name) => `${name}.*.config.*`),
};
const COVERAGE_MINIMUMS = ['lines', 'branches', 'functions', 'statements'];
const BIOME_GROUPS = [
  'a11y',
  'complexity',
  'correctness',
  'nursery',
  'performance',
  'security',
  'style',
  'suspicious',
];
const RULE_LEVEL = /\brules\.[^.]+$/;

const RUNNER_RULES: Omit<ConfigRule, 'files'> = {
  excludes: [
    'exclude',
    'ignore',
    'testIgnore',
    'testPathIgnorePatterns',
    'modulePathIgnorePatterns',
    'testNamePattern',
    'grep',
    'fgrep',
    'grepInvert',
  ],
  includes: [
    'test.include',
    'test.dir',
    'test.root',
    'testMatch',
    'testRegex',
    'testDir',
    'roots',
    'spec',
    'specPattern',
    'ava.files',
  ],
  minimums: [/[tT]hresholds?\b/],
  strict: ['forbidOnly', 'forbid-only', 'recursive'],
  lax: ['passWithNoTests', 'dangerouslyIgnoreUnhandledErrors', 'allowOnly', 'ignoreSnapshots', 'dry-run'],
};
const COVERAGE_RULES: Omit<ConfigRule, 'files'> = {
  ...COVERAGE,
  excludes: ['exclude', 'coveragePathIgnorePatterns'],
  includes: ['coverage.include', 'collectCoverageFrom'],
  minimums: COVERAGE_MINIMUMS,
  strict: ['check-coverage'],
};

const configs: ConfigRule[] = [
  {
    ...RUNNER_RULES,
    ...RUNNER_FILES,
    except: ['*optimizeDeps.*', '*deps.*', '*watch*.*', '*build.*', '*server.*', '*coverage.exclude'],
  },
  { ...RUNNER_RULES, files: ['package.json'], within: ['jest.*', 'mocha.*', 'ava.*'] },
  { ...COVERAGE_RULES, ...RUNNER_FILES, within: ['*overage*'], except: ['*hreshold*'] },
  {
    ...COVERAGE_RULES,
    files: ['package.json'],
    within: ['nyc.*', 'c8.*', 'jest.*overage*'],
    except: ['*hreshold*'],
  },
  { ...COVERAGE_RULES, files: ['.nycrc*', '.c8rc*'] },
  {
    ...TYPESCRIPT,
    files: ['tsconfig.json', 'jsconfig.json'],
    variants: ['tsconfig.*.json'],
    excludes: [/^exclude$/],
    includes: [/^include$/, /^files$/],
    strict: [
      ...['strict*', 'alwaysStrict', 'checkJs', 'noImplicit*', 'noUnused*', 'noUnchecked*', 'noFallthrough*'],
      ...['noEmitOnError', 'exactOptionalPropertyTypes', 'useUnknownInCatchVariables'],
    ],
    lax: ['noCheck', 'suppress*', 'allowUnreachableCode'],
  },
  {
    ...ESLINT,
    files: ['eslint.config.*', '.eslintrc*', '.oxlintrc*'],
    excludes: [/^(?!.*\brules\.).*\bignore(?:s|Patterns)?$/],
    severities: [RULE_LEVEL],
  },
  {
    ...ESLINT,
    files: ['package.json'],
    within: ['eslint*'],
    excludes: ['eslintIgnore'],
    severities: [RULE_LEVEL],
  },
  { ...ESLINT, files: ['.eslintignore'], format: 'lines', excludes: [/^[^!]/] },
  {
    ...BIOME,
    files: ['biome.json', 'biome.jsonc'],
    excludes: ['files.ignore', 'linter.ignore'],
    includes: [/^(?:files|linter)\.includes?$/],
    strict: ['linter.enabled', 'rules.recommended'],
    severities: [RULE_LEVEL, pattern`\brules\.${BIOME_GROUPS}\.\w+(?:\.level)?$`],
  },
  { files: ['next.config.*'], lax: ['ignoreBuildErrors', 'ignoreDuringBuilds'] },
];

export const weakening: WeakeningRules = { language, manifests: ['package.json'], configs };
