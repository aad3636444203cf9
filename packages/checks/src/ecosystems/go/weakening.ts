import { pattern } from '../../patterns.ts';
import type { WeakeningRules } from '../../weakening/rules.ts';
import {
  BACKTICKED,
  CHARACTER,
  DOUBLE_QUOTED,
  NAME,
  SLASH_COMMENTS,
  STATEMENT_END,
} from '../../weakening/text/tokens.ts';

const RECEIVER = /\([^)\n]{1,80}\) /;
const RETIRED_LINTERS = [
  ...[
    'deadcode',
    'structcheck',
    'varcheck',
    'golint',
    'interfacer',
    'maligned',
    'scopelint',
    'ifshort',
    'tenv',
  ],
  ...['gas', 'megacheck', 'gosimple', 'stylecheck', 'typecheck', 'vet', 'exportloopref', 'gomnd', 'goerr113'],
  ...['gofmt', 'gofumpt', 'goimports', 'gci', 'nosnakecase', 'exhaustivestruct', 'execinquery'],
];
const GOLANGCI = ['golangci-lint'];

export const weakening: WeakeningRules = {
  language: {
    extensions: ['go'],
    syntax: { comments: SLASH_COMMENTS, strings: [DOUBLE_QUOTED, BACKTICKED, CHARACTER] },
    blocks: 'braces',
    testFiles: [/(?:^|\/)[^_./][^/]*_test\.go$/],
    tests: [pattern`^func ${RECEIVER}?(?<name>${['Test', 'Fuzz', 'Example']}(?![a-z]|Main\b)\w*)`],
    tables: /(?:\[\]|map\[string\])struct ?\{[^{}]{0,1000}\}\{/,
    assertions: [
      pattern`\b${['assert', 'require', 'is', 'qt']}\.(?!New\()[A-Z]${NAME}\(`,
      pattern`(?<!func )\b${['assert', 'require', 'check', 'expect']}[A-Z]${NAME}\(`,
      /(?<!func )\bExpect\(/,
      pattern`\b${['s', 'suite']}\.${['Require(', 'Equal', 'True', 'NoError']}`,
    ],
    failures: [
      pattern`\b${['t', 'tb', 'f']}\.${['Error', 'Errorf', 'Fatal', 'Fatalf', 'Fail', 'FailNow']}\(`,
    ],
    setUpGuards: [/^if .{0,200}\berr != nil \{/, /^(?:assert|require)\.(?:NoError|Nil)f?\(t, err\b/],
    exits: [pattern`\breturn${STATEMENT_END}`],
    skipped: [
      pattern`\b${['t', 'tb', 'f', 'T()']}\.${['Skip', 'Skipf', 'SkipNow']}\(`,
      /\bif false\b/,
      /\bos\.Exit\(0\)/,
    ],
    skipComments: /^\/\/(?:go:build| \+build) /,
    suppressions: [
      { tools: GOLANGCI, comments: [/nolint\b/, /nosec\b/, 'revive:disable'] },
      { tools: [...GOLANGCI, 'staticcheck'], comments: ['lint:ignore', 'lint:file-ignore'] },
    ],
  },
  manifests: ['go.mod'],
  configs: [
    {
      tools: GOLANGCI,
      files: ['.golangci.*'],
      except: ['*warn-unused', '*exclusions.generated', 'formatters.*'],
      excludes: ['disable', 'skip-dirs', 'skip-files', /\bexclu(?:de|sions)\b/],
      enables: [/^linters\.enable$/],
      retired: RETIRED_LINTERS,
      strict: ['run.tests', 'run.issues-exit-code'],
    },
    { files: ['go.work'], format: 'lines', strict: [/^(?:use )?\./] },
  ],
};
