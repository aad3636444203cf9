import { anyOf, pattern } from '../../patterns.ts';
import type { WeakeningRules } from '../../weakening/rules.ts';
import { between, EMPTY_BLOCK, IF_FALSE, NAME, QUOTED, SLASH_COMMENTS } from '../../weakening/text/tokens.ts';

const HEREDOC = between(/<<<['"]?(?<label>\w{1,40})/, pattern`^[ \t]*\k<label>\b`);
/** Pest chains these to a test's call. */
const AFTER_TEST = /(?<=\}\)\s{0,40})->/;
const OWN_CALL = anyOf('$this->', 'self::', 'static::', /(?<![\w>:]|function )/);
const CATCH_ALL = /\bcatch ?\(\\?(?:Throwable|Exception)\b[^)\n]{0,40}\) ?/;

export const weakening: WeakeningRules = {
  language: {
    extensions: ['php'],
    interpreters: ['php'],
    syntax: { comments: [...SLASH_COMMENTS, /#(?!\[).*/], strings: [HEREDOC, ...QUOTED] },
    blocks: 'braces',
    testFiles: ['*Test.php', '*Cest.php'],
    testFolders: /(?:^|\/)[tT]ests?\//,
    tests: [
      /(?<!(?:private|protected) )\bfunction (?<name>test\w*)/,
      /#\[Test\][^;]{0,400}?\bfunction (?!test)(?<name>\w+)/,
      /(?<![\w>:$])(?:it|test)\((?<name>"+)/,
    ],
    testComments: /@test\b/,
    tables: /->with\(\[/,
    assertions: [
      pattern`${OWN_CALL}${['assert', 'expect']}${NAME}\(`,
      pattern`(?:\$\w{1,40})?->assert${NAME}\(`,
    ],
    withoutMatcher: /^expect\([^>]{0,200}\)$/,
    failures: [/\$this->fail\(/],
    scriptFailures: [/\bthrow\b/, /\b(?:exit|die)\((?!0?\))/],
    exits: [/\breturn;/, /\bexit(?:\(0?\))?;/],
    skipped: [
      /\bmarkTest(?:Skipped|Incomplete)\(/,
      /(?<=\)\s{0,40})->(?:skip|todo)\((?!\d)/,
      /#\[Requires\w/,
      IF_FALSE,
    ],
    focused: [pattern`${AFTER_TEST}only\(\)`],
    expectedFailure: [pattern`${AFTER_TEST}fails\(`],
    swallowed: pattern`${CATCH_ALL}${EMPTY_BLOCK}`,
    suppressions: [
      { tools: ['phpstan'], comments: ['@phpstan-ignore'] },
      { tools: ['psalm'], comments: ['@psalm-suppress'] },
      { tools: ['phpcs'], comments: ['phpcs:ignore', 'phpcs:disable', '@codingStandardsIgnore'] },
      {
        setting: { words: ['--min', 'coverage-check'], files: ['composer.json'] },
        comments: ['@codeCoverageIgnore'],
      },
    ],
  },
  manifests: ['composer.json'],
  configs: [
    {
      files: ['phpunit*.xml', 'phpunit.xml.dist'],
      excludes: [/\bexclude\b/],
      includes: ['testsuite.directory', 'testsuite.file'],
      strict: ['failOn*', 'beStrictAbout*'],
    },
    {
      tools: ['psalm'],
      files: ['psalm*.xml', 'psalm.xml.dist'],
      excludes: ['ignoreFiles.*', 'issueHandlers.*'],
    },
    { tools: ['phpcs'], files: ['phpcs*.xml', 'phpcs.xml.dist'], excludes: ['exclude.*', 'exclude-pattern'] },
    {
      tools: ['phpstan'],
      files: ['phpstan*.neon', 'phpstan*.neon.dist'],
      except: ['*.count', '*.identifier'],
      excludes: [/\b(?:excludePaths|ignoreErrors)\b/],
      includes: ['parameters.paths'],
      minimums: ['parameters.level'],
    },
  ],
};
