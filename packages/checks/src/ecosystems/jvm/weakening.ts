import type { WeakeningRules } from '../../weakening/rules.ts';
import {
  BACKTICKED,
  CHARACTER,
  DOUBLE_QUOTED,
  SLASH_COMMENTS,
  TRIPLE_QUOTED,
} from '../../weakening/text/tokens.ts';

export const weakening: WeakeningRules = {
  language: {
    sources: /\.(?:java|kt)$/,
    syntax: { comments: SLASH_COMMENTS, strings: [TRIPLE_QUOTED, DOUBLE_QUOTED, CHARACTER, BACKTICKED] },
    blocks: 'braces',
    testFiles: /^(?!(?:.*\/)?src\/main\/)(?:.*\/)?(?:Test\w*|\w*(?:Tests?|TestCase|IT|Spec))\.\w+$/,
    testFolders: /(?:^|\/)(?:test|\w+Test)\//,
    tests: [
      /@(?:[\w.]{1,40}\.)?(?:Test|ParameterizedTest|RepeatedTest)\b[^;]{0,600}?\b(?:void|fun) (?<name>\w+|"+)/,
      /\bpublic void (?<!@[^;{}]{0,300})(?<name>test\w*)\(\)/,
      /(?<![\w.])x?(?:test|it|should)\((?<name>"+)\) ?\{/,
    ],
    tables: /@(?:Value|Csv)Source\((?:\w{1,9} ?= ?)?[{[]/,
    assertions:
      /(?<![\w.]|void |fun )(?:\w{1,40}\.)?(?:assert\w{0,40}|verify\w{0,20}|shouldThrow)(?:[(<]| \{)|\bassert |\.andExpect\(|(?=\S)(?<=^[ \t]{0,40})\S[^\n]{0,120} should[A-Z]\w{1,30} /,
    failures: /(?<![\w])fail\(/,
    exits: /\breturn(?= {0,40}[;}\n])/,
    skipped: [
      /@(?:[\w.]{1,40}\.)?(?:Disabled\w{0,40}|Enabled(?:If|On|For)\w{0,40}|Ignore)\b|\b(?:assume(?:True|False|That)|Assumptions\.abort|xtest|xit)\(|\benabled ?= ?false(?=[^\n]{0,80}\))|\bif ?\(false\)/,
    ],
    expectedFailure: [/(?<=@Test ?\()expected(?:Exceptions)? ?=|@ExpectedToFail\b/],
    swallowed: /\bcatch ?\([^)\n]{0,40}\b(?:AssertionError|Throwable)\b[^)\n]{0,40}\) ?\{\s{0,200}\}/,
    suppressionComments: /NOSONAR|NOPMD|CHECKSTYLE[:.]OFF|ktlint-disable/,
    suppressions: /@(?:file:)?Suppress(?:Warnings|FBWarnings|Lint)?\(/,
  },
  manifests: /(?:^|\/)(?:pom\.xml|build\.gradle(?:\.kts)?)$/,
  configs: [
    {
      files: /(?:^|\/)pom\.xml$/,
      excludes: /configuration\.(?:excludes\.exclude|excludedGroups|groups|test)$/,
      includes: /configuration\.includes\.include$|^project\.modules\.module$/,
      minimums: /limit\.minimum$/,
      strict: /\b(?:failOn(?:Violation|Error|Warning)|failsOnError|failIfNoTests|haltOnFailure)$/,
      lax: /\b(?:skip(?:Tests|ITs|Exec)|configuration\.skip|(?:test|checkstyle|jacoco|spotbugs|pmd)\.skip|testFailureIgnore|test\.failure\.ignore)$/,
    },
    {
      files: /\.gradle(?:\.kts)?$/,
      format: 'lines',
      minimums: /^minimum ?=/,
      strict:
        /\buseJUnitPlatform\b|-Werror|[wW]arningsAsErrors(?: ?= ?|\.set\()true|^include\b[ (]{1,2}["']:?[\w:-]+["']/,
      lax: /\bignoreFailures(?: ?=? ?|\.set\()true|(?:^|[{ ]|[tT]est\S{0,9}\.)(?:isE|e)nabled ?=? ?false|\bonlyIf ?\{ ?false|\b(?:ex|in)clude(?:TestsMatching|Tags)\b|\bexclude[ (]{1,2}["'][^"']{0,200}(?:Test|Spec|IT\b)|\b(?:abortOnError|failOnNo\w+Tests) ?=? ?false|excludedTaskNames/,
    },
    { files: /(?:^|\/)\.mvn\/maven\.config$/, format: 'lines', commands: /^-/ },
  ],
  tools: {
    test: /^(?:mvnw?|gradlew?)(?=(?: \S+){0,20} \S{0,80}\b(?:test|verify|check|install|package|build)\b)/,
    build: /^(?:mvnw?|gradlew?)\b/,
  },
  laxOptions:
    /-D(?:skip(?:Tests|ITs)|[\w.]+\.skip|maven\.test\.failure\.ignore)(?:=true)?|-D(?:test|excludedGroups)=\S+|--fail-never|-fn|(?<=gradlew? (?:\S+ ){0,9})(?:-x|--exclude-task|--tests) \S+/,
};
