import { eachSkill } from '../../model/each.ts';
import { atOffset, atValue } from '../../model/places.ts';
import type { Rule } from '../../rule.ts';

const described = (length: number): string =>
  `---\nname: ship\ndescription: ${'x'.repeat(length)}\n---\nDo the work.\n`;

export const sizeBudget: Rule = {
  id: 'size-budget',
  severity: 'warning',
  summary: 'A description or a body is longer than a harness shows to its model, so its end is cut off.',
  hint: 'Say first when to use the skill, and move detail into files beside it.',
  bad: { 'ship/SKILL.md': { shown: 'a description of 600 characters', contents: () => described(600) } },
  good: { 'ship/SKILL.md': { shown: 'a description of 250 characters', contents: () => described(250) } },
  check: eachSkill(function* (source, { adapters }) {
    const lengths = {
      description: [...source.frontmatter.description].length,
      body: source.sections.reduce(
        (rest, { offset, end }) => rest - (end - offset),
        source.text.length - source.bodyOffset,
      ),
    };
    for (const part of ['description', 'body'] as const) {
      const cuts = adapters.flatMap(({ title, capabilities: { limits } }) =>
        lengths[part] > (limits[part] ?? Infinity) ? [`${limits[part]} in ${title}`] : [],
      );
      if (cuts.length === 0) continue;
      const at = part === 'body' ? atOffset(source, source.bodyOffset) : atValue(source, part);
      yield { at, message: `The ${part} has ${lengths[part]} characters, and is cut at ${cuts.join(', ')}.` };
    }
  }),
};
