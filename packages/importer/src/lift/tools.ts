import type { Collection } from '../collection.ts';
import { ENDS, marked, namesHarness, STARTS } from './phrases.ts';
import { around, type Body, type Edit, findMatches, isProse } from './regions.ts';

const USED = /\b(use|using|via|with|through|call)\s+$/i;
/** Elsewhere the tool may be the shell, and "never use the shell" is not what was meant. */
const FORBIDDEN = /(\b(not|never|no|avoid|without|instead of|rather than)\b|n't\b)[^.;]*$/i;
const PART_OF_COMPOUND = /^\s+(calls?|results?|outputs?|names?|parameters?|schemas?|inputs?|definitions?)\b/;

/** Declares "the Edit tool" and "use AskUserQuestion", where the name has one meaning. */
export function liftTools(body: Body, { tools, adapters }: Collection): Edit[] {
  if (tools.size === 0) return [];
  const names = [...tools.keys()].map((name) => name.replace(/\W/g, '\\$&')).join('|');
  const pattern = new RegExp(`${STARTS}(?<article>[Tt]he )?${marked(names)}(?<noun> tool)?${ENDS}`, 'g');
  return findMatches(body, pattern).flatMap(({ groups: { article, code, name = '', noun }, ...span }) => {
    const { means = [], distinctive } = tools.get(name) ?? {};
    const { before, after } = around(body, span);
    const looksLikeName = distinctive || code || name !== name.toLowerCase();
    const isNamed = noun
      ? looksLikeName && (article || USED.test(before))
      : distinctive && !article && USED.test(before);
    const isPlain =
      !FORBIDDEN.test(before) && !PART_OF_COMPOUND.test(after) && !namesHarness(before + after, adapters);
    return isNamed && isPlain && means.length === 1 && isProse(body, span)
      ? { ...span, text: `{{tool "${means[0]}"}}` }
      : [];
  });
}
