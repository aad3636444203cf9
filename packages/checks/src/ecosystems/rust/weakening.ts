import { pattern } from '../../patterns.ts';
import type { WeakeningRules } from '../../weakening/rules.ts';
import { between, CHARACTER, NAME, SLASH_COMMENTS } from '../../weakening/text/tokens.ts';

const RAW_STRING = between(/\bb?r(?<hashes>#{0,9})"/, pattern`"\k<hashes>`);
const STRING = /"[^"\\]*(?:\\[\s\S][^"\\]*)*"?/;
const TEST_ATTRIBUTE = pattern`#\[(?:\w{1,20}::)?${['test', 'rstest', 'test_case', 'quickcheck']}\b`;
const NEVER = ['any()', 'FALSE', 'false'];

export const weakening: WeakeningRules = {
  language: {
    extensions: ['rs'],
    syntax: { comments: SLASH_COMMENTS, strings: [RAW_STRING, STRING, CHARACTER] },
    blocks: 'braces',
    testFolders: /(?:^|\/)tests(?:\/|\.rs$)/,
    tests: [pattern`${TEST_ATTRIBUTE}[^;]{0,600}?\bfn (?<name>\w+)`],
    rows: /(?<=#\[)(?:case|test_case)(?:::\w{1,40})?\(/,
    assertions: [pattern`(?<!fn )\b${['assert', 'prop_assert']}${NAME}!?\(`],
    failures: [/\bpanic!\(/],
    exits: [/\breturn(?: Ok\(\(\)\))?(?= ?[;}])/],
    skipped: [
      /#\[ignore\b/,
      /#\[cfg_attr\([^\]\n]{0,200}\bignore\b/,
      pattern`#\[cfg\((?:all\(test, ?)?${NEVER}`,
      /\bif false\b/,
    ],
    expectedFailure: [/#\[should_panic\b/],
    suppressions: [
      { tools: ['cargo clippy'], code: [/#!?\[(?:allow|expect)\((?=\s{0,40}clippy::)/] },
      { code: [/#!?\[(?:allow|expect)\((?!\s{0,40}clippy::)/] },
    ],
  },
  manifests: ['Cargo.toml'],
  configs: [
    {
      files: ['Cargo.toml'],
      excludes: ['workspace.exclude'],
      includes: ['workspace.members', 'workspace.default-members'],
      strict: ['package.autotests', 'lib.test', 'lib.doctest', 'bin.test', 'test.test'],
      severities: [/\blints\.\w+\.[\w-]+(?:\.level)?$/],
    },
    {
      files: [/(?:^|\/)src\/(?:.*\/)?(?:lib|main|mod)\.rs$/],
      format: 'lines',
      strict: [/^(?:\S+ )?mod \w*tests?\b/],
    },
  ],
};
