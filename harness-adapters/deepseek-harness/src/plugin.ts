import { registerCommandTool } from './plugin/command-tool.ts';
import type { Harness } from './plugin/harness-api.ts';
import { listen } from './plugin/listeners.ts';
import { giveInstructions, startServers } from './plugin/pack-code.ts';
import { registerRoleTool } from './plugin/role-tool.ts';
import { safely } from './plugin/safely.ts';
import { registerSkills } from './plugin/skills.ts';

export const name = 'omk';
export const inject = ['skills', 'tools', 'subagents'];

export async function apply(harness: Harness): Promise<void> {
  for (const part of [registerSkills, registerRoleTool, registerCommandTool, listen, giveInstructions])
    safely(() => part(harness));
  // The first request is to have their tools.
  await safely(() => startServers(harness));
}
