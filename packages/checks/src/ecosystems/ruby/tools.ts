import type { Toolset } from '../../commands/toolset.ts';

export const tools: Toolset = {
  tools: [
    {
      commands: ['rspec'],
      purpose: 'test',
      runsNothing: ['--dry-run'],
      lax: [
        '--exclude-pattern *',
        '--pattern *',
        '--tag *',
        '--example *',
        '--only-failures',
        '--failure-exit-code 0',
      ],
    },
    { commands: ['rake test', 'rake spec', 'rails test', 'rails spec'], purpose: 'test' },
    { commands: ['minitest'], purpose: 'test' },
    { commands: ['cucumber'], purpose: 'test' },
    { commands: ['rake'], purpose: 'test', runsOthers: [] },
    { commands: ['srb tc', 'steep check'], purpose: 'types' },
    {
      commands: ['rubocop', 'standardrb'],
      purpose: 'lint',
      writes: ['-a', '-A', '--autocorrect*'],
      lax: ['--except *', '--only *'],
    },
    { commands: ['brakeman'], purpose: 'lint' },
  ],
  launchers: ['bundle exec'],
  interpreters: ['ruby'],
};
