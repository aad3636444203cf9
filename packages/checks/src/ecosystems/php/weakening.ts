import type { WeakeningRules } from '../../weakening/rules.ts';
import { QUOTED, SLASH_COMMENTS } from '../../weakening/text/tokens.ts';

const HEREDOC = /<<<['"]?(?<label>\w{1,40})[\s\S]*?(?:^[ \t]*\k<label>\b|$(?![\s\S]))/;

export const weakening: WeakeningRules = {
  language: {
    sources: /\.php$/,
    syntax: { comments: [...SLASH_COMMENTS, /#(?!\[).*/], strings: [HEREDOC, ...QUOTED] },
    blocks: 'braces',
    testFiles: /(?:Test|Cest)\.php$/,
    testFolders: /(?:^|\/)[tT]ests?\//,
    tests: [
      /(?<!(?:private|protected) )\bfunction (?<name>test\w*)/,
      /#\[Test\][^;]{0,400}?\bfunction (?!test)(?<name>\w+)/,
      /(?<![\w>:$])(?:it|test)\((?<name>"+)/,
    ],
    testComments: /@test\b/,
    tables: /->with\(\[/,
    assertions:
      /(?:\$this->|self::|static::|(?<![\w>:]|function ))(?:assert|expect)\w{0,40}\(|(?<![\w$])\$\w{1,40}->assert\w{1,40}\(|->assert\w{1,40}\(/,
    failures: /\$this->fail\(/,
    scriptFailures: /\bthrow\b|\b(?:exit|die)\((?!0?\))/,
    exits: /\breturn;|\bexit(?:\(0?\))?;/,
    skipped: [
      /\bmarkTest(?:Skipped|Incomplete)\(|(?<=\)\s{0,40})->(?:skip|todo)\((?!\d)|#\[Requires\w|\bif ?\(false\)/,
    ],
    focused: [/(?<=\}\)\s{0,40})->only\(\)/],
    expectedFailure: [/(?<=\}\)\s{0,40})->fails\(/],
    swallowed: /\bcatch ?\(\\?(?:Throwable|Exception)\b[^)\n]{0,40}\) ?\{\s{0,200}\}/,
    suppressionComments:
      /@phpstan-ignore|@psalm-suppress|phpcs:(?:ignore|disable)|@codingStandardsIgnore|@codeCoverageIgnore/,
  },
  manifests: /(?:^|\/)composer\.json$/,
  scripts: [{ files: /(?:^|\/)composer\.json$/, key: 'scripts', runner: /\bcomposer\b|^@(?!php )/ }],
  configs: [
    {
      files: /(?:^|\/)(?:phpunit|psalm|phpcs)(?:\.dist)?\.xml(?:\.dist)?$/,
      excludes: /\bexclude(?:-pattern)?\b|\b(?:ignoreFiles|issueHandlers)\./,
      includes: /testsuite\.(?:directory|file)$/,
      strict: /\b(?:failOn|beStrictAbout)\w+$/,
    },
    {
      files: /(?:^|\/)phpstan[\w.-]*\.neon(?:\.dist)?$/,
      excludes: /\b(?:excludePaths|ignoreErrors)\b(?!.*\bcount$)/,
      includes: /^parameters\.paths$/,
      minimums: /^parameters\.level$/,
    },
  ],
  tools: {
    test: /^(?:@?php )?(?:vendor\/bin\/)?(?:phpunit|pest|paratest|artisan test)\b/,
    types: /^(?:phpstan(?: analy[sz]e)?|psalm)\b/,
    lint: /^(?:phpcs|pint|php-cs-fixer)\b/,
  },
  laxOptions: /--(?:exclude-group|exclude-filter|group|testsuite)[ =]\S+/,
  strictOptions: /--fail-on-\S+/,
};
