import { posix } from 'node:path';
import { suggest } from '@omk-skills/compiler/diagnostics';
import { isJavaScript } from '@omk-skills/workflow';
import { gatedSkill } from '../../example.ts';
import { eachWorkflow } from '../../model/each.ts';
import { atValue } from '../../model/places.ts';
import type { Rule } from '../../rule.ts';

const checking = (script: string) => ({
  ...gatedSkill('{ checks-pass: [bench] }', { declares: [`checks: [{ name: bench, script: ${script} }]`] }),
  'ship/scripts/bench.mjs': '\n',
});

export const invalidScript: Rule = {
  id: 'invalid-script',
  severity: 'error',
  summary:
    "A check's `script` is no file of the skill, or is neither JavaScript nor an executable file that begins with `#!`.",
  hint: 'Give the path of a file from the folder of SKILL.md, with no arguments.',
  bad: checking('bench.mjs'),
  good: checking('scripts/bench.mjs'),
  check: eachWorkflow(function* ({ checks = [] }, source) {
    const paths = source.supportFiles.map(({ path }) => path);
    for (const [index, { script }] of checks.entries()) {
      if (script === undefined) continue;
      const at = atValue(source, 'workflow', 'checks', index, 'script');
      const file = source.supportFiles.find(({ path }) => path === posix.normalize(script));
      if (!file) {
        const hint = /\s/.test(script) ? undefined : suggest(script, paths);
        yield { at, message: `The skill has no file ${script}.`, hint };
      } else if (
        !isJavaScript(script) &&
        !(file.executable && Buffer.from(file.contents).subarray(0, 2).toString() === '#!')
      )
        yield {
          at,
          message: `${script} cannot be started.`,
          hint: 'Write it in JavaScript (.mjs), which runs on every system, or begin it with `#!` and make it executable.',
        };
    }
  }),
};
