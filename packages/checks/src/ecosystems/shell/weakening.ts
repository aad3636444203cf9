import type { WeakeningRules } from '../../weakening/rules.ts';
import { SHELL_SYNTAX } from '../../weakening/text/tokens.ts';

export const weakening: WeakeningRules = {
  language: {
    sources: /\.(?:sh|bash|bats)$/,
    syntax: SHELL_SYNTAX,
    blocks: 'braces',
    testFiles: /\.bats$|(?:(?:^|\/)test[_-][^/]*|[._-]test)\.\w+$/,
    testFolders: /(?:^|\/)tests?\//,
    tests: [/^@test (?<name>"+)/, /^(?:function )?(?<name>test\w*) ?\(\)/],
    assertions:
      /(?<=^[ \t]{0,40}(?:! )?|\| ?)(?:\[\[? |test |grep -\w{0,4}q|diff |cmp |(?:assert|refute)\w{0,40}\b(?! ?\())/,
    failures: /\b(?:exit|return) [1-9]|(?<=^[ \t]{0,40}|\|\| )fail /,
    exits: /\b(?:exit|return)(?: 0)?(?= {0,40}[;\n])/,
    skipped: [/(?<=^[ \t]{0,40})(?:skip|startSkipping)\b(?!=)/],
    suppressionComments: /shellcheck disable/,
  },
  tools: { test: /^bats\b/, lint: /^shellcheck\b/ },
};
