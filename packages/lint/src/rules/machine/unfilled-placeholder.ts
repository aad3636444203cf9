import type { ChangeRule, Workflow } from '@omk-skills/schema';
import { nameVariable } from '@omk-skills/workflow';
import { gatedSkill } from '../../example.ts';
import { eachWorkflow } from '../../model/each.ts';
import type { Path } from '../../model/finding.ts';
import { listGates } from '../../model/gates.ts';
import { atValue } from '../../model/places.ts';
import type { Rule } from '../../rule.ts';

/** After a `$`, it is the shell's own variable. */
const IN_COMMAND = /(?<!\$)\{(?:slug|timestamp|\{ ?ARGUMENTS ?\})\}/;
const IN_PATTERN = /\{(?!slug\})\w+\}/;

const checking = (run: string) =>
  gatedSkill('{ checks-pass: [spec] }', {
    declares: ['artifacts: { spec: { path: "specs/{slug}.md" } }', `checks: [{ name: spec, run: '${run}' }]`],
  });

export const unfilledPlaceholder: Rule = {
  id: 'unfilled-placeholder',
  severity: 'error',
  summary:
    "A placeholder stands where nothing fills it in: in a check's `run` or `cwd`, or, apart from `{slug}`, in a pattern of files.",
  hint: 'A pattern can hold only {slug}. Use `*` for any other part that varies.',
  bad: checking('test -s specs/{slug}.md'),
  good: checking('test -s "$OMK_ARTIFACT_SPEC"'),
  check: eachWorkflow(function* (workflow, source) {
    const patterns: [string[] | undefined, Path][] = [];
    for (const [index, check] of (workflow.checks ?? []).entries()) {
      patterns.push([check.paths, ['workflow', 'checks', index, 'paths']]);
      for (const key of ['run', 'cwd'] as const) {
        const text = check[key] ?? '';
        const [placeholder] = IN_COMMAND.exec(text) ?? [];
        if (placeholder)
          yield {
            at: atValue(source, 'workflow', 'checks', index, key),
            message: `\`${placeholder}\` is not filled in in a check's \`${key}\`.`,
            hint: `Have the command read ${chooseVariables(workflow, text, placeholder)} from its environment.`,
          };
      }
    }
    for (const { kind, value, path } of listGates(source)) {
      if (kind !== 'changed') continue;
      for (const key of ['only', 'some', 'never'] as const)
        patterns.push([(value as ChangeRule)[key], [...path, kind, key]]);
    }
    for (const [list = [], path] of patterns) {
      for (const [index, pattern] of list.entries()) {
        const [placeholder] = IN_PATTERN.exec(pattern) ?? [];
        if (placeholder)
          yield {
            at: atValue(source, ...path, index),
            message: `\`${placeholder}\` is not filled in in a pattern.`,
          };
      }
    }
  }),
};

/** The variable of the artifact whose path the text spells out, or else of each whose path has that placeholder. */
function chooseVariables({ artifacts = {} }: Workflow, text: string, placeholder: string): string {
  if (!['{slug}', '{timestamp}'].includes(placeholder)) return '$OMK_TASK';
  const candidates = Object.entries(artifacts).filter(([, { path = placeholder }]) =>
    path.includes(placeholder),
  );
  const spelled = candidates.filter(([, { path }]) => path && text.includes(path));
  const names = (spelled.length > 0 ? spelled : candidates).map(
    ([name]) => `$${nameVariable('ARTIFACT', name)}`,
  );
  return names.join(' or ') || "an artifact's path, $OMK_ARTIFACT_<NAME>,";
}
