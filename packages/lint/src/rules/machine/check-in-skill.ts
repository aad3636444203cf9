import { gatedSkill } from '../../example.ts';
import { eachWorkflow } from '../../model/each.ts';
import { atValue } from '../../model/places.ts';
import type { Rule } from '../../rule.ts';

const checking = (command: string) =>
  gatedSkill('{ checks-pass: [keys] }', { declares: [`checks: [{ name: keys, ${command} }]`] });

export const checkInSkill: Rule = {
  id: 'check-in-skill',
  severity: 'warning',
  summary: "A check's `run` names a file of the skill. Checks run in the project, where that file is not.",
  hint: 'Name the file with `script`, in place of `run`.',
  bad: { ...checking('run: node same-keys.js'), 'ship/same-keys.js': '\n' },
  good: { ...checking('script: same-keys.js'), 'ship/same-keys.js': '\n' },
  check: eachWorkflow(function* ({ checks = [] }, source) {
    const files = source.supportFiles.map(({ path }) => path);
    for (const [index, { run = '' }] of checks.entries()) {
      const named = run
        .split(/[\s"']+/)
        .find((word) => files.includes(word.replace(/^\.\//, '')) || /(?<!OMK_)SKILL_DIR/.test(word));
      if (named)
        yield {
          at: atValue(source, 'workflow', 'checks', index, 'run'),
          message: `A check cannot reach ${named} in the skill's folder.`,
        };
    }
  }),
};
