import { pattern } from '../../patterns.ts';
import type { WeakeningRules } from '../../weakening/rules.ts';
import { DOUBLE_QUOTED, LINE_START, NAME, TRIPLE_QUOTED } from '../../weakening/text/tokens.ts';

export const weakening: WeakeningRules = {
  language: {
    extensions: ['ex', 'exs'],
    syntax: { comments: [/(?<!\?)#(?!\{).*/], strings: [TRIPLE_QUOTED, DOUBLE_QUOTED] },
    blocks: 'indent',
    testFiles: ['*_test.exs'],
    testFolders: /(?:^|\/)test\//,
    // A tag belongs to the test after it.
    tests: [pattern`${LINE_START}(?:@tag [^\n]{1,200}\n\s{0,80}){0,5}(?:test|property) (?<name>"+)`],
    assertions: [pattern`(?<![\w.]|defp? )${['assert', 'refute']}${NAME}\b`],
    failures: [/\bflunk\b/],
    skipped: [pattern`@${['tag', 'describetag', 'moduletag']} ${[':skip', 'skip:']}`],
    suppressions: [
      { tools: ['mix credo'], comments: ['credo:disable'] },
      { tools: ['mix dialyzer'], code: [/@dialyzer\b/] },
    ],
  },
  manifests: ['mix.exs'],
};
