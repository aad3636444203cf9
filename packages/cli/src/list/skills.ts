import type { Adapter } from '@omk-skills/adapter-kit/build';
import { compilePack, type PackSource } from '@omk-skills/compiler';
import { type Cost, createCostMeter, measureText, type Size } from './cost.ts';

/** Also the shape of `list --json`. */
export interface ListedSkill {
  name: string;
  pack: string;
  description: string;
  aliases: string[];
  triggers: string[];
  /** By harness id. */
  cost: Record<string, Cost>;
}

export function listSkills(packs: PackSource[], adapters: Adapter[]): ListedSkill[] {
  return packs.flatMap((pack) => {
    const meters = adapters.map((adapter) => ({
      id: adapter.id,
      measure: createCostMeter(compilePack(pack, adapter), adapter),
    }));
    return pack.skills.map((skill) => {
      const { name, description, aliases = [], triggers = [] } = skill.frontmatter;
      const cost = Object.fromEntries(meters.map(({ id, measure }) => [id, measure(skill)]));
      return { name, pack: pack.name, description, aliases, triggers, cost };
    });
  });
}

/** A pack's instructions.md, which every conversation pays for. Also a shape of `list --json`. */
export interface ListedInstructions {
  pack: string;
  /** By harness id. */
  cost: Record<string, Size>;
}

export function listInstructions(packs: PackSource[], adapters: Adapter[]): ListedInstructions[] {
  return packs
    .filter(({ code }) => code?.instructions[0])
    .map((pack) => {
      const costs = adapters.map((adapter) => {
        const { instructions = '' } = compilePack({ ...pack, skills: [], roles: [] }, adapter).manifest;
        return [adapter.id, measureText(instructions)];
      });
      return { pack: pack.name, cost: Object.fromEntries(costs) };
    });
}
