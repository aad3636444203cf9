import { basename } from 'node:path';
import { rawSkill } from '../../example.ts';
import { resolved } from '../../model/references.ts';
import type { Rule } from '../../rule.ts';

const files = {
  ...rawSkill(
    ['name: ship', 'description: Use when a change is ready.', 'next-skill: deploy'],
    undefined,
    'dev/ship',
  ),
  ...rawSkill(['name: deploy', 'description: Use to go live.'], undefined, 'ops/deploy'),
  'ops/package.json': '{ "name": "ops" }\n',
};

export const missingDependency: Rule = {
  id: 'missing-dependency',
  severity: 'warning',
  summary:
    'A pack uses a skill or a role of another pack that its package.json does not list, so it may be installed without it.',
  hint: 'Add that pack to `dependencies` in package.json.',
  bad: { ...files, 'dev/package.json': '{ "name": "dev" }\n' },
  good: { ...files, 'dev/package.json': '{ "name": "dev", "dependencies": { "ops": "^1.0.0" } }\n' },
  *check(project) {
    const reported = new Set<string>();
    for (const { name, at, from, found } of [...resolved(project, 'skill'), ...resolved(project, 'role')]) {
      const pack = found.length === 1 ? found[0]?.pack : undefined;
      if (!from.packageJson || !pack?.packageJson || pack.name === from.name) continue;
      const pair = `${from.dir}\0${pack.name}`;
      if (Object.hasOwn(from.dependencies, pack.name) || reported.has(pair)) continue;
      reported.add(pair);
      yield {
        at: at(),
        message: `\`${name}\` is in the pack ${pack.name}, which ${from.name} does not depend on.`,
        hint: `Add ${JSON.stringify(pack.name)}: "*" to \`dependencies\` in ${basename(from.dir)}/package.json.`,
      };
    }
  },
};
