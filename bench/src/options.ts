import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { Options } from './group.ts';

const usage = (
  groups: string[],
): string => `Usage: pnpm bench [GROUP...] [--runs N] [--skills N,...] [--clock wall|cpu] [--public DIR]

  GROUP     ${groups.join(', ')} (default: all)
  --runs    rounds of each comparison; commands, hooks and watch take ten times as many (default: 5)
  --skills  the sizes of the builds (default: 20,200)
  --clock   cpu is steadier on a busy machine; watch and snapshots always use wall (default: wall)
  --public  a folder that holds 200 public skills, at any depth; their rows are skipped without it

Example:
  pnpm bench builds --skills 200 --runs 3`;

export function readOptions(groups: string[]): Options & { names: string[] } {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: {
        runs: { type: 'string', default: '5' },
        skills: { type: 'string', default: '20,200' },
        clock: { type: 'string', default: 'wall' },
        public: { type: 'string' },
        help: { type: 'boolean', short: 'h' },
      },
    });
    if (values.help) {
      console.log(usage(groups));
      process.exit(0);
    }
    const unknown = positionals.find((name) => !groups.includes(name));
    if (unknown) throw new Error(`There is no group "${unknown}".`);
    const { clock } = values;
    if (clock !== 'wall' && clock !== 'cpu') throw new Error(`There is no clock "${clock}".`);
    const sizes = values.skills.split(',').map(count);
    // pnpm runs a script in the checkout, wherever the user is.
    const publicSkills = values.public && resolve(process.env.INIT_CWD ?? '.', values.public);
    if (publicSkills && !statSync(publicSkills, { throwIfNoEntry: false })?.isDirectory())
      throw new Error(`There is no folder ${publicSkills}.`);
    const names = positionals.length > 0 ? positionals : groups;
    return { names, runs: count(values.runs), sizes, clock, publicSkills };
  } catch (error) {
    console.error(`${(error as Error).message}\n\n${usage(groups)}`);
    process.exit(2);
  }
}

function count(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new Error(`"${text}" is not a whole number above zero.`);
}
