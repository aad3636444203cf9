import type { Toolset } from '../../commands/toolset.ts';

export const tools: Toolset = {
  tools: [
    {
      commands: ['dart test', 'flutter test'],
      purpose: 'test',
      lax: ['--name *', '--plain-name *', '--tags *', '--exclude-tags *', '--update-goldens'],
    },
    {
      commands: ['dart analyze', 'flutter analyze'],
      purpose: 'types',
      lax: ['--no-fatal-*'],
      strict: ['--fatal-*'],
    },
  ],
};
