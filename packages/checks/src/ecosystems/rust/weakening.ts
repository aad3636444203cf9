import type { WeakeningRules } from '../../weakening/rules.ts';
import { CHARACTER, SLASH_COMMENTS } from '../../weakening/text/tokens.ts';

const SOURCES = /\.rs$/;
const RAW_STRING = /\bb?r(?<hashes>#{0,9})"[\s\S]*?(?:"\k<hashes>|$(?![\s\S]))/;
const STRING = /"[^"\\]*(?:\\[\s\S][^"\\]*)*"?/;

export const weakening: WeakeningRules = {
  language: {
    sources: SOURCES,
    syntax: { comments: SLASH_COMMENTS, strings: [RAW_STRING, STRING, CHARACTER] },
    blocks: 'braces',
    testFiles: SOURCES,
    testFolders: /(?:^|\/)tests(?:\/|\.rs$)/,
    tests: [/#\[(?:\w{1,20}::)?(?:test|rstest|test_case|quickcheck)\b[^;]{0,600}?\bfn (?<name>\w+)/],
    rows: /(?<=#\[)(?:case|test_case)(?:::\w{1,40})?\(/,
    assertions: /(?<!fn )\b(?:prop_)?assert\w{0,40}!?\(/,
    failures: /\bpanic!\(/,
    exits: /\breturn(?: Ok\(\(\)\))?(?= ?[;}])/,
    skipped: [
      /#\[(?:ignore\b|cfg_attr\([^\]\n]{0,200}\bignore\b|cfg\((?:any\(\)|FALSE|false|all\(test, ?(?:any\(\)|false)))|\bif false\b/,
    ],
    expectedFailure: [/#\[should_panic\b/],
    suppressions: /#!?\[(?:allow|expect)\(/,
  },
  manifests: /(?:^|\/)Cargo\.toml$/,
  configs: [
    {
      files: /(?:^|\/)Cargo\.toml$/,
      excludes: /^workspace\.exclude$/,
      includes: /^workspace\.(?:default-)?members$/,
      strict: /^(?:package\.autotests|(?:lib|bin|test)\.(?:test|doctest))$/,
      severities: /\blints\.\w+\.[\w-]+(?:\.level)?$/,
    },
    {
      files: /(?:^|\/)src\/(?:.*\/)?(?:lib|main|mod)\.rs$/,
      format: 'lines',
      strict: /^(?:\S+ )?mod \w*tests?\b/,
    },
  ],
  tools: {
    test: /^cargo (?:test|nextest run)\b/,
    types: /^cargo check\b/,
    lint: /^cargo (?:clippy|fmt(?=.* --check))\b/,
    build: /^cargo build\b/,
  },
  laxOptions: /(?<=cargo (?:\S+ ){1,9})(?:--(?:lib|bins|doc)|(?:--test|-p|--package|-A|--cap-lints)[ =]\S+)/,
  strictOptions: /-D ?warnings|--(?:workspace|all-targets|all-features|include-ignored)/,
};
