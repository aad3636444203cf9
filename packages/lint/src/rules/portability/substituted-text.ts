import type { Adapter } from '@omk-skills/compiler';
import { skill } from '../../example.ts';
import { matchesInBody } from '../../model/body.ts';
import { eachSkill } from '../../model/each.ts';
import { atOffset } from '../../model/places.ts';
import { titles } from '../../model/words.ts';
import type { Rule } from '../../rule.ts';

export const substitutedText: Rule = {
  id: 'substituted-text',
  severity: 'warning',
  summary:
    'The body has text that a harness would replace or execute, even inside code. A build keeps it as it is, by moving the body to a file that the model then has to read.',
  hint: "For the user's arguments write `{{ARGUMENTS}}`. In shell code `${1}` is safe.",
  bad: skill({ body: 'Run `cut -f "$1"` on the file.' }),
  good: skill({ body: 'Run `cut -f "${1}"` on the file.' }),
  check: eachSkill(function* (source, { adapters }) {
    const byEffect = new Map<string, { offset: number; affected: Adapter[] }>();
    for (const adapter of adapters) {
      for (const { pattern, effect } of adapter.capabilities.substitutions) {
        // Phase sections reach the model through the runtime, which replaces nothing.
        const match = [...matchesInBody(source, pattern)].find(
          ({ index }) => !source.sections.some(({ offset, end }) => offset <= index && index < end),
        );
        if (!match) continue;
        const { offset = match.index + match[0].search(/\S/), affected = [] } = byEffect.get(effect) ?? {};
        byEffect.set(effect, { offset, affected: [...affected, adapter] });
      }
    }
    for (const [effect, { offset, affected }] of byEffect)
      yield {
        at: atOffset(source, offset),
        message: `In ${titles(affected)}, ${effect}, so a build moves this body to a file of its own.`,
      };
  }),
};
