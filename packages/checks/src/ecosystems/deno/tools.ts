import { readJsonScripts } from '../../commands/script-files.ts';
import type { ScriptRunner, Toolset } from '../../commands/toolset.ts';

export const denoTask: ScriptRunner = {
  files: ['deno.json', 'deno.jsonc'],
  commands: ['deno task'],
  readScripts: (text) => readJsonScripts(text, 'tasks'),
  folderOptions: ['--cwd *'],
};

export const tools: Toolset = {
  tools: [
    {
      commands: ['deno test'],
      purpose: 'test',
      runsNothing: ['--no-run'],
      lax: ['--no-check', '--permit-no-files'],
    },
    { commands: ['deno check'], purpose: 'types' },
    { commands: ['deno lint'], purpose: 'lint' },
    { commands: ['deno fmt'], needs: ['--check'], purpose: 'format' },
  ],
  interpreters: ['deno run'],
  scriptRunners: [denoTask],
};
