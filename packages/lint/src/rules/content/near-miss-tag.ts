import { suggest } from '@omk-skills/compiler/diagnostics';
import { findTags } from '@omk-skills/compiler/syntax';
import { closest } from '@omk-skills/workflow';
import { skill } from '../../example.ts';
import { isInCode, listPartials, matchesInBody } from '../../model/body.ts';
import { atOffset } from '../../model/places.ts';
import type { Rule } from '../../rule.ts';

const BRACES = /(?<![$\\])\{\{[ \t]*(>|[#/]?[A-Za-z-]+)([^{}\n]{0,200})\}\}/;
const HELPERS = ['tool', 'skill', 'role', 'command', '#can'];

export const nearMissTag: Rule = {
  id: 'near-miss-tag',
  severity: 'warning',
  summary:
    'A `{{…}}` outside code is almost one of ours, or names a partial that the pack lacks. It reaches the model as it is.',
  hint: 'Fix the tag, or put it in backticks if it is meant as text.',
  bad: skill({ body: 'Ask with {{tool ask-user}} about {{arguments}}.' }),
  good: skill({ body: 'Ask with {{tool "ask-user"}} about {{ARGUMENTS}}.' }),
  *check({ packs }) {
    for (const pack of packs) {
      const { skills, roles, partials } = pack;
      for (const document of [...skills, ...roles, ...listPartials(pack)]) {
        for (const { 0: tag, 1: word = '', 2: rest = '', index } of matchesInBody(document, BRACES)) {
          const hint = findHint(tag, word, rest.trim(), [...partials.keys()]);
          if (hint && !isInCode(document, index))
            yield { at: atOffset(document, index), message: `\`${tag}\` is not expanded.`, hint };
        }
      }
    }
  },
};

/** Undefined for a tag that works, and for one that is plainly not meant for us. */
function findHint(tag: string, word: string, rest: string, partials: string[]): string | undefined {
  if (word === '>')
    return partials.includes(rest)
      ? undefined
      : (suggest(rest, partials) ?? "A partial is a file in the pack's partials folder.");
  if (findTags(tag).length > 0) return undefined;
  if (!rest) return closest(word, ['ARGUMENTS']) && 'Did you mean `{{ARGUMENTS}}`?';
  const value = /^["'“‘]?([\w -]+)["'”’]?$/.exec(rest)?.[1];
  if (!value || !/\s/.test(tag.charAt(tag.indexOf(word) + word.length))) return undefined;
  if (word === 'phase' || word === 'gate') return 'There is no such tag: write the name in backticks.';
  const helper = closest(word, HELPERS);
  return helper && `Did you mean \`{{${helper} "${value}"}}\`?`;
}
