import type { Toolset } from '../../commands/toolset.ts';

export const tools: Toolset = {
  tools: [
    {
      commands: ['bazel test', 'bazelisk test'],
      purpose: 'test',
      runsOthers: [],
      lax: ['--test_filter *', '--test_tag_filters *'],
    },
    { commands: ['bazel build', 'bazelisk build'], purpose: 'build' },
  ],
};
