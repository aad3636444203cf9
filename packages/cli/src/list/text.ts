import type { Adapter } from '@omk-skills/adapter-kit/build';
import colors from 'picocolors';
import { table } from '../table.ts';
import type { Cost } from './cost.ts';
import type { ListedInstructions, ListedSkill } from './skills.ts';

const LEGEND = 'Estimated tokens: in every conversation + when the skill is used.';

export function listAsText(
  skills: ListedSkill[],
  instructions: ListedInstructions[],
  adapters: Adapter[],
): string {
  const tokens = (some: ListedSkill[], id: string, part: keyof Cost): number =>
    some.reduce((sum, { cost }) => sum + (cost[id]?.[part].tokens ?? 0), 0);
  const told = (texts: ListedInstructions[], id: string): number =>
    texts.reduce((sum, { cost }) => sum + (cost[id]?.tokens ?? 0), 0);
  const costs = (some: ListedSkill[], texts: ListedInstructions[] = []): string[] =>
    adapters.map(
      ({ id }) => `${tokens(some, id, 'listed') + told(texts, id)} + ${tokens(some, id, 'loaded')}`,
    );
  const starters = ({ name, aliases, triggers }: ListedSkill): string =>
    [
      ...[name, ...aliases].map((word) => `$${word}`),
      ...triggers.map((phrase) => JSON.stringify(phrase)),
    ].join(' ');
  const rows = [
    ['skill', ...adapters.map(({ id }) => id), 'started by'],
    ...skills.map((skill) => [skill.name, ...costs([skill]), starters(skill)]),
    ...instructions.map((text) => [`(instructions of ${text.pack})`, ...costs([], [text])]),
    ['(all)', ...costs(skills, instructions)],
  ];
  return `${table(rows)}\n\n${colors.dim(LEGEND)}`;
}
