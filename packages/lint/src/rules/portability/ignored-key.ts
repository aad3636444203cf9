import type { Adapter } from '@omk-skills/adapter-kit/build';
import { SKILL_KEYS } from '@omk-skills/compiler/syntax';
import { looseSpelling } from '@omk-skills/text';
import { skill } from '../../example.ts';
import { eachSkill } from '../../model/each.ts';
import { atKey } from '../../model/places.ts';
import { titles } from '../../model/words.ts';
import type { Rule } from '../../rule.ts';

/** What a skill is without the key, by the key's loose spelling. */
const DEFAULTS = new Map([
  ['userinvocable', 'true'],
  ['disablemodelinvocation', 'false'],
  ['model', 'inherit'],
  ['context', 'inline'],
  ['agent', 'general-purpose'],
]);

/** `effort` only tunes the model that reads it. */
function changesNothing(key: string, value: unknown): boolean {
  const isBlank =
    value === null || value === '' || (typeof value === 'object' && Object.keys(value).length === 0);
  return isBlank || key === 'effort' || DEFAULTS.get(looseSpelling(key)) === String(value).toLowerCase();
}

function readsKey({ capabilities }: Adapter, key: string): boolean {
  return capabilities.skillKeys.map(looseSpelling).includes(looseSpelling(key));
}

export const ignoredKey: Rule = {
  id: 'ignored-key',
  severity: 'warning',
  summary:
    'A key changes how the skill behaves in some harnesses, and does nothing in the others. A key at its default value is no finding.',
  hint: 'Make sure that the skill is right without it.',
  bad: skill({ keys: ['context: fork'] }),
  good: skill({ body: 'Do the work with {{tool "subagent"}}.' }),
  check: eachSkill(function* (source, { adapters, knownAdapters }) {
    for (const key of Object.keys(source.frontmatter).filter((one) => !SKILL_KEYS.includes(one))) {
      if (changesNothing(key, source.frontmatter[key])) continue;
      const ignoring = adapters.filter((adapter) => !readsKey(adapter, key));
      if (ignoring.length > 0 && knownAdapters.some((adapter) => readsKey(adapter, key)))
        yield { at: atKey(source, key), message: `\`${key}\` does nothing in ${titles(ignoring)}.` };
    }
  }),
};
