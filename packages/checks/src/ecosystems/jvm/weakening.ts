import { pattern } from '../../patterns.ts';
import type { Usage, WeakeningRules } from '../../weakening/rules.ts';
import {
  BACKTICKED,
  CHARACTER,
  DOUBLE_QUOTED,
  EMPTY_BLOCK,
  IF_FALSE,
  NAME,
  SLASH_COMMENTS,
  STATEMENT_END,
  SUBJECT,
  TRIPLE_QUOTED,
} from '../../weakening/text/tokens.ts';

/** `@`, with any package. */
const ANNOTATION = /@(?:[\w.]{1,40}\.)?/;
const TEST_CLASS = pattern`${[/Test\w*/, pattern`\w*${['Test', 'Tests', 'TestCase', 'IT', 'Spec']}`]}\.\w+$`;
const OUTSIDE_MAIN = /^(?!(?:.*\/)?src\/main\/)(?:.*\/)?/;
/** A call, with any class before it, that is no declaration. */
const CALL = /(?<![\w.]|void |fun )(?:\w{1,40}\.)?/;
const CATCH_ALL = pattern`\bcatch ?\([^)\n]{0,40}\b${['AssertionError', 'Throwable']}\b[^)\n]{0,40}\) ?`;
/** Groovy's `a true` and `a = true`, and Kotlin's `a.set(true)`. */
const IS_SET_TO = / ?=? ?|\.set\(/;
const CHECKING_PLUGINS = ['surefire', 'failsafe', 'checkstyle', 'jacoco', 'spotbugs', 'pmd', 'enforcer'];

/** A compiler's warnings fail a build only if it says so, or runs an analyser. */
const ANALYSIS: Usage = {
  setting: {
    words: [
      'Werror',
      'failOnWarning',
      'arningsAsErrors',
      'error_prone',
      'errorprone',
      'checkstyle',
      'pmd',
      'spotbugs',
      'detekt',
      'ktlint',
      'sonar',
      'com.android.',
    ],
    files: ['pom.xml', 'build.gradle', 'build.gradle.kts'],
  },
};

export const weakening: WeakeningRules = {
  language: {
    extensions: ['java', 'kt'],
    syntax: { comments: SLASH_COMMENTS, strings: [TRIPLE_QUOTED, DOUBLE_QUOTED, CHARACTER, BACKTICKED] },
    blocks: 'braces',
    testFiles: [pattern`${OUTSIDE_MAIN}${TEST_CLASS}`],
    testFolders: /(?:^|\/)(?:test|\w+Test)\//,
    tests: [
      pattern`${ANNOTATION}${['Test', 'ParameterizedTest', 'RepeatedTest']}\b[^;]{0,600}?\b(?:void|fun) (?<name>\w+|"+)`,
      // JUnit 3, which has no annotations, and Kotest.
      /\bpublic void (?<!@[^;{}]{0,300})(?<name>test\w*)\(\)/,
      /(?<![\w.])x?(?:test|it|should)\((?<name>"+)\) ?\{/,
    ],
    tables: /@(?:Value|Csv)Source\((?:\w{1,9} ?= ?)?[{[]/,
    assertions: [
      pattern`${CALL}${['assert', 'verify', 'shouldThrow']}${NAME}${['(', '<', ' {']}`,
      /\bassert /,
      /\.andExpect\(/,
      pattern`${SUBJECT} should[A-Z]${NAME} `,
    ],
    withoutMatcher: /^assertThat\([^.,]{0,200}\)$/,
    failures: [/\bfail\(/],
    exits: [pattern`\breturn${STATEMENT_END}`],
    skipped: [
      pattern`${ANNOTATION}${['Disabled', 'EnabledIf', 'EnabledOn', 'EnabledFor', /Ignore\b/]}`,
      pattern`\b${['assumeTrue', 'assumeFalse', 'assumeThat', 'Assumptions.abort', 'xtest', 'xit']}\(`,
      /\benabled ?= ?false(?=[^\n]{0,80}\))/,
      IF_FALSE,
    ],
    expectedFailure: [/(?<=@Test ?\()expected(?:Exceptions)? ?=/, /@ExpectedToFail\b/],
    swallowed: pattern`${CATCH_ALL}${EMPTY_BLOCK}`,
    suppressions: [
      {
        ...ANALYSIS,
        comments: ['NOSONAR', 'NOPMD', 'CHECKSTYLE:OFF', 'CHECKSTYLE.OFF', 'ktlint-disable'],
        code: [/@(?:file:)?Suppress(?:Warnings|FBWarnings|Lint)?\(/],
      },
    ],
  },
  manifests: ['pom.xml', 'build.gradle', 'build.gradle.kts'],
  configs: [
    {
      files: ['pom.xml'],
      namedBy: 'artifactId',
      excludes: [
        'configuration.excludes.exclude',
        'configuration.excludedGroups',
        'configuration.groups',
        'configuration.test',
      ],
      includes: ['configuration.includes.include', 'modules.module'],
      minimums: ['limit.minimum'],
      strict: [
        'failOnViolation',
        'failOnError',
        'failOnWarning',
        'failsOnError',
        'failIfNoTests',
        'haltOnFailure',
      ],
      lax: [
        pattern`${CHECKING_PLUGINS}.*\.configuration\.skip$`,
        ...['skipTests', 'skipITs', 'skipExec', 'testFailureIgnore', 'test.failure.ignore'],
        ...['test.skip', 'checkstyle.skip', 'jacoco.skip', 'spotbugs.skip', 'pmd.skip'],
      ],
    },
    {
      files: ['*.gradle', '*.gradle.kts'],
      format: 'lines',
      minimums: [/^minimum ?=/],
      strict: [
        /\buseJUnitPlatform\b/,
        /-Werror/,
        pattern`[wW]arningsAsErrors${IS_SET_TO}true`,
        /^include\b[ (]{1,2}["']:?[\w:-]+["']/,
      ],
      lax: [
        pattern`\bignoreFailures${IS_SET_TO}true`,
        pattern`${[/^/, /[{ ]/, /[tT]est\S{0,9}\./]}${['enabled', 'isEnabled']}${IS_SET_TO}false`,
        pattern`\b${['abortOnError', /failOnNo\w+Tests/]}${IS_SET_TO}false`,
        /\bonlyIf ?\{ ?false/,
        /\b(?:exclude|include)(?:TestsMatching|Tags)\b/,
        /\bexclude[ (]{1,2}["'][^"']{0,200}(?:Test|Spec|IT\b)/,
        /excludedTaskNames/,
      ],
    },
    { files: ['maven.config'], format: 'lines', commands: [/^-/], optionsFor: 'mvn test' },
  ],
};
