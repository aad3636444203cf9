import type { WeakeningRules } from '../../weakening/rules.ts';
import { BACKTICKED, CHARACTER, DOUBLE_QUOTED, SLASH_COMMENTS } from '../../weakening/text/tokens.ts';

export const weakening: WeakeningRules = {
  language: {
    sources: /\.go$/,
    syntax: { comments: SLASH_COMMENTS, strings: [DOUBLE_QUOTED, BACKTICKED, CHARACTER] },
    blocks: 'braces',
    testFiles: /(?:^|\/)[^_./][^/]*_test\.go$/,
    tests: [/^func (?:\([^)\n]{1,80}\) )?(?<name>(?:Test|Fuzz|Example)(?![a-z]|Main\b)\w*)/],
    tables: /(?:\[\]|map\[string\])struct ?\{[^{}]{0,1000}\}\{/,
    assertions:
      /\b(?:assert|require|is|qt)\.[A-Z]\w{0,40}\(|(?<!func )\b(?:(?:assert|require|check|expect)[A-Z]\w{0,40}|Expect)\(|\b(?:s|suite)\.(?:Require\(|Equal|True|NoError)/,
    failures: /\b(?:t|tb|f)\.(?:Errorf?|Fatalf?|Fail(?:Now)?)\(/,
    exits: /\breturn(?= {0,40}[;}\n])/,
    skipped: [/\b(?:t|tb|f|T\(\))\.Skip(?:f|Now)?\(|\bif false\b|\bos\.Exit\(0\)/],
    skipComments: /^\/\/(?:go:build| \+build) /,
    suppressionComments: /nolint\b|lint:(?:file-)?ignore\b|nosec\b|revive:disable/,
  },
  manifests: /(?:^|\/)go\.mod$/,
  configs: [
    {
      files: /(?:^|\/)\.golangci\.\w+$/,
      excludes: /(?:\.disable|skip-(?:dirs|files)|\bexclu(?:de|sions)\b(?!.*warn-unused).*)$/,
      includes: /^linters\.enable$/,
      strict: /^run\.(?:tests|issues-exit-code)$/,
    },
    { files: /(?:^|\/)go\.work$/, format: 'lines', strict: /^(?:use )?\./ },
  ],
  tools: {
    test: /^(?:go test|gotestsum)\b/,
    lint: /^(?:go vet|golangci-lint run|staticcheck)\b/,
    build: /^go build\b/,
  },
  laxOptions: /-(?:run|skip)[ =]\S+|-short|-vet=off|--issues-exit-code[ =]0/,
  strictOptions: /-race/,
};
