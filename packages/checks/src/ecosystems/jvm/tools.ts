import type { Toolset } from '../../commands/toolset.ts';

const MAVEN = ['mvn', 'mvnw'];
const GRADLE = ['gradle', 'gradlew'];

export const tools: Toolset = {
  tools: [
    {
      commands: MAVEN,
      needs: ['test', '*:test', '*-test', 'verify', 'package', 'install'],
      purpose: 'test',
      runsNothing: ['-DskipTests', '-Dmaven.test.skip'],
      lax: [
        '-DskipITs',
        '-D*.skip',
        '-Dtest *',
        '-DexcludedGroups *',
        '-Dmaven.test.failure.ignore',
        '--fail-never',
        '-fn',
      ],
    },
    {
      commands: GRADLE,
      needs: ['test*', '*:test*', '*Test', '*Tests', 'check', '*:check', 'build', '*:build'],
      purpose: 'test',
      runsNothing: ['-x test', '--exclude-task test'],
      lax: ['-x *', '--exclude-task *', '--tests *'],
    },
    { commands: MAVEN, purpose: 'build' },
    { commands: GRADLE, purpose: 'build' },
  ],
};
