import type { Toolset } from '../../commands/toolset.ts';

const HIDE_WARNINGS = ['*p:TreatWarningsAsErrors false', '*p:NoWarn *'];
const DENY_WARNINGS = ['-warnaserror', '--warnaserror'];

export const tools: Toolset = {
  tools: [
    {
      commands: ['dotnet test'],
      purpose: 'test',
      runsNothing: ['--list-tests'],
      lax: HIDE_WARNINGS,
      strict: DENY_WARNINGS,
    },
    { commands: ['dotnet format'], purpose: 'lint', strict: ['--verify-no-changes'] },
    { commands: ['dotnet build'], purpose: 'build', lax: HIDE_WARNINGS, strict: DENY_WARNINGS },
  ],
};
