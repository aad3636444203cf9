import { skill } from '../../example.ts';
import { type Body, listPartials, matchesInBody, readCodeLanguage } from '../../model/body.ts';
import { atOffset } from '../../model/places.ts';
import { titles } from '../../model/words.ts';
import type { Rule } from '../../rule.ts';

const VARIABLE = /\$\{(\w+)\}/;

/** Such a block shows a file of that harness's own, and is not run. */
const SAMPLE_LANGUAGES = ['json', 'jsonc', 'yaml', 'toml', 'markdown', 'md'];

export const harnessVariable: Rule = {
  id: 'harness-variable',
  severity: 'warning',
  summary:
    'The body uses a variable that only some harnesses fill in. In the others it stays as written, and a shell reads it as empty.',
  hint: "Put the files in the skill's folder, and give their paths from there.",
  bad: skill({ body: 'Run `${CLAUDE_SKILL_DIR}/check.sh`.' }),
  good: skill({ body: "Run `check.sh`, which is in this skill's folder." }),
  *check({ skills, packs, adapters, knownAdapters }) {
    for (const source of [...skills, ...packs.flatMap(listPartials)]) {
      const reported = new Set<string>();
      for (const { 0: written, 1: name = '', index } of matchesInBody(source, VARIABLE)) {
        const lacking = adapters.filter(({ capabilities }) => !capabilities.variables?.includes(name));
        const isKnown = knownAdapters.some(({ capabilities }) => capabilities.variables?.includes(name));
        if (reported.has(name) || lacking.length === 0 || !isKnown) continue;
        if (SAMPLE_LANGUAGES.includes(readCodeLanguage(source, index) ?? '')) continue;
        if (isSpokenOf(source, index, written)) continue;
        reported.add(name);
        yield {
          at: atOffset(source, index),
          message: `\`${written}\` is not filled in by ${titles(lacking)}.`,
        };
      }
    }
  },
};

/** Alone between backticks, it is a term and no path. */
function isSpokenOf({ text }: Body, offset: number, written: string): boolean {
  return text.startsWith(`\`${written}\``, offset - 1);
}
