import type { SkillSource } from '@omk-skills/compiler';
import { suggest } from '@omk-skills/compiler/diagnostics';
import { closest } from '@omk-skills/workflow';
import { type ConfigFile, findConfig, readConfig } from '../../config-file.ts';
import { gatedSkill } from '../../example.ts';
import { eachSkill } from '../../model/each.ts';
import { listGateNames } from '../../model/gates.ts';
import { atValue } from '../../model/places.ts';
import type { Rule } from '../../rule.ts';

const parts = { declares: ['checks: [{ name: dry-run, run: ./migrate --dry-run }]'] };

export const unknownCheck: Rule = {
  id: 'unknown-check',
  severity: 'error',
  summary:
    "`checks-pass` or `checks-fail` names a check that is neither in the workflow's `checks` nor in the `verify` of the omk.config.json above the skill, so `verify` never runs it.",
  hint: "Declare it under `workflow.checks`, where a project's config can replace it by name. Without a list, the gate means the project's checks.",
  bad: gatedSkill('{ checks-pass: [dryrun] }', parts),
  good: gatedSkill('{ checks-pass: [dry-run] }', parts),
  check: eachSkill(function* (source, { config }) {
    const own = (source.frontmatter.workflow?.checks ?? []).map(({ name }) => name);
    const strays = listGateNames(source, 'check').filter(({ name }) => !own.includes(name));
    if (strays.length === 0) return;
    const known = [...own, ...configuredChecks(source, config)];
    for (const { name, path } of strays.filter((one) => !known.includes(one.name)))
      yield {
        at: atValue(source, ...path),
        message: `There is no check \`${name}\`.`,
        hint: closest(name, known) && suggest(name, known),
      };
  }),
};

/** A build is given no config, and must not refuse what lint accepts. */
function configuredChecks({ file }: SkillSource, given: ConfigFile | undefined): string[] {
  const nearest = findConfig(file);
  const { verify = [] } = (given ?? (nearest ? readConfig(nearest) : undefined))?.config ?? {};
  return verify.map((check) => (typeof check === 'string' ? check : (check.name ?? check.run)));
}
