import { posix, win32 } from 'node:path';
import { gatedSkill } from '../../example.ts';
import { eachWorkflow } from '../../model/each.ts';
import { atValue } from '../../model/places.ts';
import type { Rule } from '../../rule.ts';

const checking = (cwd: string) =>
  gatedSkill('{ checks-pass: [api] }', {
    declares: [`checks: [{ name: api, run: make test, cwd: ${cwd} }]`],
  });

export const invalidCheck: Rule = {
  id: 'invalid-check',
  severity: 'error',
  summary:
    "Two of a workflow's checks have one name, a check has not exactly one of `run` and `script`, or its `cwd` is outside the project.",
  hint: "Give a folder inside the project, counted from the project's root.",
  bad: checking('../api'),
  good: checking('api'),
  check: eachWorkflow(function* ({ checks = [] }, source) {
    for (const [index, { name, run, script, cwd = '.' }] of checks.entries()) {
      const at = (key: string) => atValue(source, 'workflow', 'checks', index, key);
      if (checks.findIndex((other) => other.name === name) < index)
        yield { at: at('name'), message: `Two checks are named \`${name}\`.`, hint: 'Rename one.' };
      if ((run === undefined) === (script === undefined))
        yield {
          at: at(script === undefined ? 'name' : 'script'),
          message: `The check \`${name}\` has ${script === undefined ? 'nothing to run' : 'both `run` and `script`'}.`,
          hint: 'Give it a shell command as `run`, or a file of the skill as `script`.',
        };
      if (win32.isAbsolute(cwd) || /^\.\.(?:\/|$)/.test(posix.normalize(cwd)))
        yield { at: at('cwd'), message: `The folder ${cwd} does not count from inside the project.` };
    }
  }),
};
