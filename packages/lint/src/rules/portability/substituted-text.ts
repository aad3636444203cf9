import type { Adapter } from '@omk-skills/adapter-kit/build';
import { type SkillSource, withoutHarnessSyntax } from '@omk-skills/compiler';
import { skill } from '../../example.ts';
import { type Body, matchesInBody, partialsIn } from '../../model/body.ts';
import type { Finding } from '../../model/finding.ts';
import { atOffset } from '../../model/places.ts';
import { titles } from '../../model/words.ts';
import type { Rule } from '../../rule.ts';

export const substitutedText: Rule = {
  id: 'substituted-text',
  severity: 'warning',
  summary:
    'The body has text that a harness would replace or execute, even inside code. A build keeps it as it is, by moving the body to a file that the model then has to read.',
  hint: "For the user's arguments write `{{ARGUMENTS}}`. In shell code `${1}` is safe. If the harness is meant to act on it, set `harness-syntax`.",
  bad: skill({ body: 'Run `cut -f "$1"` on the file.' }),
  good: skill({ body: 'Run `cut -f "${1}"` on the file.' }),
  *check({ packs, adapters }) {
    for (const pack of packs) {
      for (const source of pack.skills) {
        yield* substitutionsIn(source, source, adapters);
        for (const partial of partialsIn(pack, [source.body]))
          yield* substitutionsIn(partial, source, adapters);
      }
    }
  },
};

function* substitutionsIn(body: Body, owner: SkillSource, adapters: Adapter[]): Generator<Finding> {
  const unclaimed = { ...body, text: withoutHarnessSyntax(body.text, owner.frontmatter) };
  // Phase sections reach the model through the runtime, which replaces nothing.
  const sections = body === owner ? owner.sections : [];
  const byEffect = new Map<string, { offset: number; affected: Adapter[] }>();
  for (const adapter of adapters) {
    for (const { pattern, effect } of adapter.capabilities.substitutions) {
      const match = [...matchesInBody(unclaimed, pattern)].find(
        ({ index }) => !sections.some(({ offset, end }) => offset <= index && index < end),
      );
      if (!match) continue;
      const { offset = match.index + match[0].search(/\S/), affected = [] } = byEffect.get(effect) ?? {};
      byEffect.set(effect, { offset, affected: [...affected, adapter] });
    }
  }
  for (const [effect, { offset, affected }] of byEffect)
    yield {
      at: atOffset(body, offset),
      message: `In ${titles(affected)}, ${effect}, so a build moves this body to a file of its own.`,
    };
}
