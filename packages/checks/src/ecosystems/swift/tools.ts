import type { Toolset } from '../../commands/toolset.ts';

export const tools: Toolset = {
  tools: [
    { commands: ['swift test'], purpose: 'test', runsNothing: ['--list-tests'] },
    { commands: ['swiftlint', 'swiftlint lint'], purpose: 'lint', lax: ['--lenient'] },
    { commands: ['swift build'], purpose: 'build' },
  ],
};
