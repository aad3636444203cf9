import { anyOf, pattern } from '../../patterns.ts';
import type { WeakeningRules } from '../../weakening/rules.ts';
import { between, HASH_COMMENT, LINE_START, NAME, QUOTED, SUBJECT } from '../../weakening/text/tokens.ts';

const BLOCK_COMMENT = between(/^=begin\b/, /^=end/);
const HEREDOC = between(/<<[~-]['"]?(?<label>[A-Z_]{1,40})/, pattern`^[ \t]*\k<label>$`);
const EXAMPLES = ['it', 'specify', 'example', 'scenario'];
const EXAMPLES_AND_GROUPS = [...EXAMPLES, 'describe', 'context'];
const CALL_START = anyOf(LINE_START, /(?<=RSpec\.)/);
/** A call that is no method of another object, and no declaration. */
const BARE = /(?<![\w.]|def )/;
/** What follows a variable or a key of that name. */
const NO_VARIABLE = /\b(?! ?[=.:])/;

/** RSpec's metadata: `it 'adds', :skip do`. */
function asMetadata(...forms: RegExp[]): RegExp {
  return pattern`(?<=, ?)${forms}(?=[^\n]{0,120} do$)`;
}

export const weakening: WeakeningRules = {
  language: {
    extensions: ['rb', 'rake'],
    interpreters: ['ruby'],
    syntax: { comments: [HASH_COMMENT, BLOCK_COMMENT], strings: [HEREDOC, ...QUOTED] },
    blocks: 'indent',
    testFiles: ['*_spec.rb', '*_test.rb', 'test_*.rb'],
    testFolders: /(?:^|\/)(?:test|spec)\//,
    tests: [
      /\bdef (?<name>test_\w*)/,
      pattern`${LINE_START}[xf]?${[EXAMPLES, 'test']}(?:[ (](?<name>"+)| \{| do\b)`,
    ],
    assertions: [
      pattern`${BARE}${['assert', 'refute']}${NAME}\b`,
      pattern`${BARE}${[/expect ?[({]/, /is_expected\b/, /should\b/]}`,
      pattern`${SUBJECT}\.${['must', 'wont']}_\w`,
    ],
    withoutMatcher: /^expect\([^.]{0,200}\)$/,
    failures: [/\bflunk\b/],
    scriptFailures: [/\b(?:raise|abort)\b/, /\bexit[ (][1-9]/],
    exits: [/\b(?:return|next|exit(?: 0)?)(?= {0,40}$| if\b| unless\b)/],
    skipped: [
      pattern`${CALL_START}x${EXAMPLES_AND_GROUPS}\b`,
      pattern`${LINE_START}${['skip', 'omit']}${NO_VARIABLE}`,
      asMetadata(/skip:(?! false)/, /:skip\b/),
      /\bif false\b/,
    ],
    focused: [
      pattern`${CALL_START}f${EXAMPLES_AND_GROUPS} ["A-Z]`,
      pattern`${LINE_START}focus$`,
      asMetadata(/focus: true/, /:focus\b/),
    ],
    expectedFailure: [pattern`${LINE_START}pending${NO_VARIABLE}`, asMetadata(/pending:/, /:pending\b/)],
    swallowed: /\brescue (?:Exception|Minitest::Assertion|RSpec::Expectations)/,
    suppressions: [
      { tools: ['rubocop'], comments: [/(?:rubocop|standard):(?:disable|todo)/] },
      { tools: ['srb tc'], comments: ['typed: ignore'] },
      {
        setting: {
          words: ['minimum_coverage'],
          files: ['.simplecov', 'spec/spec_helper.rb', 'test/test_helper.rb'],
        },
        comments: [':nocov:'],
      },
    ],
  },
  manifests: ['Gemfile'],
  configs: [
    { files: ['.rspec'], format: 'lines', commands: [/^-/], optionsFor: 'rspec' },
    {
      tools: ['rubocop'],
      files: ['.rubocop.yml', '.rubocop_todo.yml'],
      excludes: ['Exclude'],
      defaults: ['Enabled'],
    },
    {
      files: ['Rakefile', '.simplecov', 'spec_helper.rb', 'test_helper.rb', 'rails_helper.rb'],
      format: 'lines',
      excludes: [/\.(?:exclude_pattern|filter_run_excluding)\b/, /FileList.*\.exclude\b/],
      includes: [/\.(?:pattern|test_files) ?=/, /^task\b.*\bdefault\b/],
      minimums: [/\bminimum_coverage\b/],
      lax: [/\bfail_on_error ?= ?false/, /\bfailure_exit_code ?= ?0/],
    },
  ],
};
