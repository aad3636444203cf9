import { suggest } from '@omk-skills/compiler';
import type { Workflow } from '@omk-skills/schema';
import { gatedSkill } from '../../example.ts';
import { eachWorkflow } from '../../model/each.ts';
import { fieldAlternatives } from '../../model/fields.ts';
import { atKey, atValue } from '../../model/places.ts';
import type { Use } from '../../model/uses.ts';
import { BUILT_IN_FLAG, usesIn } from '../../model/uses.ts';
import type { Rule } from '../../rule.ts';

export const undeclared: Rule = {
  id: 'undeclared',
  severity: 'error',
  summary: 'A workflow uses a counter, a flag, a setting, an artifact or a field that it does not declare.',
  hint: 'Declare it in the workflow, under `counters`, `flags`, `settings`, `artifacts` or `state.properties`.',
  bad: gatedSkill('{ field: scor, min: 8 }', {
    declares: ['state: { properties: { score: { type: number } } }'],
  }),
  good: gatedSkill('{ field: score, min: 8 }', {
    declares: ['state: { properties: { score: { type: number } } }'],
  }),
  check: eachWorkflow(function* (workflow, source) {
    for (const { kind, name, path } of usesIn(workflow, source)) {
      const known =
        kind === 'field'
          ? fieldAlternatives(workflow, name)
          : declared(kind, workflow, source.frontmatter.handoff);
      if (!known || known.includes(name)) continue;
      const at = path.at(-2) === 'weights' ? atKey(source, ...path) : atValue(source, ...path);
      yield { at, message: `The ${kind} \`${name}\` is not declared.`, hint: suggest(name, known) };
    }
  }),
};

function declared(kind: Exclude<Use['kind'], 'field'>, workflow: Workflow, handoff?: string): string[] {
  const names = Object.keys(workflow[`${kind}s`] ?? {});
  if (kind === 'flag') return [...names, BUILT_IN_FLAG];
  if (kind !== 'artifact' || !handoff) return names;
  // The handoff is an artifact under that name, unless a declared one has its path.
  const isNamed = Object.values(workflow.artifacts ?? {}).some(({ path = handoff }) => path === handoff);
  return isNamed ? names : [...names, 'handoff'];
}
