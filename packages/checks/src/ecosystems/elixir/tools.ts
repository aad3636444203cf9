import type { Toolset } from '../../commands/toolset.ts';

export const tools: Toolset = {
  tools: [
    {
      commands: ['mix test'],
      purpose: 'test',
      lax: ['--only *', '--stale', '--failed'],
      strict: ['--warnings-as-errors'],
    },
    { commands: ['mix dialyzer'], purpose: 'types' },
    { commands: ['mix credo'], purpose: 'lint' },
    { commands: ['mix format'], needs: ['--check-formatted'], purpose: 'format' },
    { commands: ['mix compile'], purpose: 'build', strict: ['--warnings-as-errors'] },
  ],
};
