import { pattern } from '../../patterns.ts';
import type { Language, WeakeningRules } from '../../weakening/rules.ts';
import { LINE_START, NAME, QUOTED, SHELL_COMMENT } from '../../weakening/text/tokens.ts';

/** At a line's start, or after `!` or a pipe. */
const COMMAND_START = /(?<=^[ \t]{0,40}(?:! )?|\| ?)/;
const TESTING_COMMANDS = ['[ ', '[[ ', 'test ', 'diff ', 'cmp ', /grep -\w{0,4}q/];

export const shellLanguage: Language = {
  extensions: ['sh', 'bash', 'bats'],
  syntax: { comments: [SHELL_COMMENT], strings: QUOTED },
  blocks: 'braces',
  testFiles: ['*.bats', 'test_*', 'test-*', /[._-]test\.\w+$/],
  testFolders: /(?:^|\/)tests?\//,
  tests: [/^@test (?<name>"+)/, /^(?:function )?(?<name>test\w*) ?\(\)/],
  assertions: [
    pattern`${COMMAND_START}${TESTING_COMMANDS}`,
    pattern`${COMMAND_START}${['assert', 'refute']}${NAME}\b(?! ?\()`,
  ],
  failures: [/\b(?:exit|return) [1-9]/, pattern`${[LINE_START, /(?<=\|\| )/]}fail `],
  exits: [/\b(?:exit|return)(?: 0)?(?= {0,40}[;\n])/],
  skipped: [pattern`${LINE_START}${['skip', 'startSkipping']}\b(?!=)`],
  suppressions: [{ tools: ['shellcheck'], comments: ['shellcheck disable'] }],
};

export const weakening: WeakeningRules = { language: shellLanguage };
