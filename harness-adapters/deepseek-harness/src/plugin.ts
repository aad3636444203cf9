import { logHookError } from '@omk-skills/runtime';
import { dialect } from './dialect.ts';
import { registerCommandTool } from './plugin/command-tool.ts';
import type { Harness } from './plugin/harness-api.ts';
import { listen } from './plugin/listeners.ts';
import { registerRoleTool } from './plugin/role-tool.ts';
import { registerSkills } from './plugin/skills.ts';

export const name = 'omk';
export const inject = ['skills', 'tools', 'subagents'];

export function apply(harness: Harness): void {
  for (const part of [registerSkills, registerRoleTool, registerCommandTool, listen]) {
    try {
      part(harness);
    } catch (error) {
      // A plugin that throws keeps the whole harness from booting.
      logHookError(dialect.id, error);
    }
  }
}
