import { closest, suggest } from '@omk-skills/compiler';
import { looseSpelling } from '@omk-skills/schema';
import configSchema from '@omk-skills/schema/schemas/config.schema.json';
import { workflowSkill } from '../../example.ts';
import { onlySkill } from '../../model/project.ts';
import type { Finding, Rule } from '../../rule.ts';

const KEYS = Object.keys(configSchema.properties);
const ship = workflowSkill(undefined, { declares: ['settings: { maxRounds: { default: 3 } }'] });

export const unknownSetting: Rule = {
  id: 'unknown-setting',
  severity: 'warning',
  summary:
    'omk.config.json has a setting that its skill does not declare, or of another type, or has settings under a misspelt name.',
  hint: "Use a setting from the skill's `workflow.settings`.",
  bad: { ...ship, 'omk.config.json': '{ "ship": { "maxRound": 5 } }\n' },
  good: { ...ship, 'omk.config.json': '{ "ship": { "maxRounds": 5 } }\n' },
  *check(project) {
    const { config, skillDirectory } = project;
    if (!config) return;
    for (const [key, given] of Object.entries(config.config).filter(([one]) => !KEYS.includes(one))) {
      const at = (...path: string[]): Finding['at'] => ({
        file: config.file,
        ...config.locate([key, ...path]),
      });
      // A name close to nothing may be that of a skill from a pack that is not here.
      const name = closest(key, [...skillDirectory.names(), ...KEYS]);
      if (name && looseSpelling(name) !== looseSpelling(key)) {
        yield {
          at: at(),
          message: `There is no skill or key \`${key}\`.`,
          hint: `Did you mean \`${name}\`?`,
        };
        continue;
      }
      const owner = name && onlySkill(project, name);
      if (!owner) continue;
      const declared = new Map(Object.entries(owner.frontmatter.workflow?.settings ?? {}));
      for (const [setting, value] of Object.entries(given as object)) {
        const wanted = declared.get(setting)?.default;
        if (wanted === undefined)
          yield {
            at: at(setting),
            message: `\`${name}\` has no setting \`${setting}\`.`,
            hint: suggest(setting, [...declared.keys()]),
          };
        else if (typeof wanted !== typeof value)
          yield {
            at: at(setting),
            message: `\`${setting}\` must be a ${typeof wanted}.`,
            hint: `Its default is ${JSON.stringify(wanted)}.`,
          };
      }
    }
  },
};
