import type { WeakeningRules } from '../../weakening/rules.ts';
import { HASH_COMMENT, QUOTED } from '../../weakening/text/tokens.ts';

const BLOCK_COMMENT = /^=begin\b[\s\S]*?(?:^=end|$(?![\s\S]))/;
const HEREDOC = /<<[~-]['"]?(?<label>[A-Z_]{1,40})[\s\S]*?(?:^[ \t]*\k<label>$|$(?![\s\S]))/;

export const weakening: WeakeningRules = {
  language: {
    sources: /\.(?:rb|rake)$/,
    syntax: { comments: [HASH_COMMENT, BLOCK_COMMENT], strings: [HEREDOC, ...QUOTED] },
    blocks: 'indent',
    testFiles: /(?:_(?:spec|test)|(?:^|\/)test_[^/]*)\.rb$/,
    testFolders: /(?:^|\/)(?:test|spec)\//,
    tests: [
      /\bdef (?<name>test_\w*)/,
      /(?<=^[ \t]{0,40})[xf]?(?:it|test|specify|example|scenario)(?:[ (](?<name>"+)| \{| do\b)/,
    ],
    assertions:
      /(?<![\w.]|def )(?:(?:assert|refute)\w{0,40}\b|expect ?[({]|is_expected\b|should\b)|(?=\S)(?<=^[ \t]{0,40})\S[^\n]{0,120}\.(?:must|wont)_\w/,
    failures: /\bflunk\b/,
    scriptFailures: /\b(?:raise|abort)\b|\bexit[ (][1-9]/,
    exits: /\b(?:return|next|exit(?: 0)?)(?= {0,40}$| if\b| unless\b)/,
    skipped: [
      /(?<=^[ \t]{0,40}|RSpec\.)(?:x(?:it|describe|context|specify|example|scenario)\b|(?:skip|omit)\b(?! ?[=.:]))|(?<=, ?)(?:skip:(?! false)|:skip\b)(?=[^\n]{0,120} do$)|\bif false\b/,
    ],
    focused: [
      /(?<=^[ \t]{0,40}|RSpec\.)(?:f(?:it|describe|context|specify|example|scenario) ["A-Z]|focus$)|(?<=, ?)(?:focus: true|:focus\b)(?=[^\n]{0,120} do$)/,
    ],
    expectedFailure: [
      /(?<=^[ \t]{0,40})pending\b(?! ?[=.:])|(?<=, ?)(?:pending:|:pending\b)(?=[^\n]{0,120} do$)/,
    ],
    swallowed: /\brescue (?:Exception|Minitest::Assertion|RSpec::Expectations)/,
    suppressionComments: /(?:rubocop|standard):(?:disable|todo)|:nocov:|typed: ignore/,
  },
  manifests: /(?:^|\/)Gemfile$/,
  configs: [
    { files: /(?:^|\/)\.rspec$/, format: 'lines', commands: /^-/ },
    { files: /(?:^|\/)\.rubocop(?:_todo)?\.yml$/, excludes: /\bExclude$/, strict: /\.Enabled$/ },
    {
      files: /(?:^|\/)(?:Rakefile|\.simplecov|(?:spec|test|rails)_helper\.rb)$/,
      format: 'lines',
      excludes: /\.(?:exclude_pattern|filter_run_excluding)\b|FileList.*\.exclude\b/,
      includes: /\.(?:pattern|test_files) ?=|^task\b.*\bdefault\b/,
      minimums: /\bminimum_coverage\b/,
      lax: /\bfail_on_error ?= ?false|\bfailure_exit_code ?= ?0/,
    },
  ],
  tools: {
    test: /^(?:bin\/)?(?:rspec|cucumber|(?:rails|rake) (?:test|spec))(?= |$)/,
    types: /^(?:srb tc|steep check)\b/,
    lint: /^(?:bin\/)?(?:rubocop|standardrb|brakeman)\b/,
  },
  laxOptions:
    /--(?:exclude-pattern|tag|example|except|only|pattern)[ =]\S+|--only-failures|--failure-exit-code[ =]0/,
};
