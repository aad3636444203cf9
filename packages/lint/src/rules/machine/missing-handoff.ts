import { gatedSkill } from '../../example.ts';
import { eachWorkflow } from '../../model/each.ts';
import { listGates } from '../../model/gates.ts';
import { atKey, atValue } from '../../model/places.ts';
import type { Rule } from '../../rule.ts';

export const missingHandoff: Rule = {
  id: 'missing-handoff',
  severity: 'error',
  summary:
    'The gate `handoff-written`, or an artifact with no `path`, needs a `handoff` that the skill does not have.',
  hint: 'Add `handoff: <path>` to the frontmatter.',
  bad: gatedSkill('handoff-written'),
  good: gatedSkill('handoff-written', { keys: ['handoff: .omk/reports/{slug}.md'] }),
  check: eachWorkflow(function* ({ artifacts = {} }, source) {
    if (source.frontmatter.handoff) return;
    for (const { kind, path } of listGates(source)) {
      if (kind === 'handoff-written')
        yield { at: atValue(source, ...path), message: 'There is no `handoff` file to be written.' };
    }
    for (const [name, { path }] of Object.entries(artifacts)) {
      if (!path)
        yield {
          at: atKey(source, 'workflow', 'artifacts', name),
          message: `The artifact \`${name}\` has no path.`,
          hint: 'Give it a `path`, or give the skill a `handoff`.',
        };
    }
  }),
};
