import { suggest } from '@omk-skills/compiler/diagnostics';
import { listSettings } from '@omk-skills/project/config';
import { looseSpelling } from '@omk-skills/text';
import { workflowSkill } from '../../example.ts';
import { optionFault } from '../../model/options.ts';
import { onlySkill } from '../../model/project.ts';
import type { Rule } from '../../rule.ts';

const ship = workflowSkill(undefined, { declares: ['settings: { maxRounds: { default: 3 } }'] });

export const invalidSetting: Rule = {
  id: 'invalid-setting',
  severity: 'error',
  buildable: true,
  summary:
    'omk.config.json has a setting that its skill does not declare, or a value that the setting cannot take, so the skill refuses to start.',
  hint: "Use a setting from the skill's `workflow.settings`.",
  bad: { ...ship, 'omk.config.json': '{ "ship": { "maxRound": 5 } }\n' },
  good: { ...ship, 'omk.config.json': '{ "ship": { "maxRounds": 5 } }\n' },
  *check(project) {
    const { config, skillDirectory } = project;
    if (!config) return;
    for (const { owner: key, key: setting, value, path } of listSettings(config.config)) {
      const name = skillDirectory.names().find((one) => looseSpelling(one) === looseSpelling(key));
      const owner = name && onlySkill(project, name);
      if (!owner) continue;
      const declared = new Map(Object.entries(owner.frontmatter.workflow?.settings ?? {}));
      const at = { file: config.file, ...config.locate(path) };
      const option = declared.get(setting);
      const fault = option && optionFault(setting, value, option);
      if (!option)
        yield {
          at,
          message: `\`${name}\` has no setting \`${setting}\`.`,
          hint: suggest(setting, [...declared.keys()]),
        };
      else if (fault) yield { at, ...fault };
    }
  },
};
