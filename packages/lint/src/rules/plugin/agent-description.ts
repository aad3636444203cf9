import { FILE_START } from '@omk-skills/compiler/diagnostics';
import type { Rule } from '../../rule.ts';
import { plugin } from './example.ts';

export const agentDescription: Rule = {
  id: 'agent-description',
  severity: 'warning',
  summary: "A plugin's agent has no description, so the model cannot tell when to delegate to it.",
  hint: 'Start the file with `name` and `description` between two lines of `---`.',
  bad: { ...plugin(), 'agents/critic.md': 'Find the faults.\n' },
  good: {
    ...plugin(),
    'agents/critic.md': '---\nname: critic\ndescription: Judges a plan.\n---\nFind the faults.\n',
  },
  *check({ plugins }) {
    for (const { kind, file, keys } of plugins.pages)
      if (kind === 'agent' && keys && !keys.description)
        yield { at: { file, ...FILE_START }, message: 'This agent has no `description`.' };
  },
};
