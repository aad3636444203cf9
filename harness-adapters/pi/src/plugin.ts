import { ASK_TOOL, ROLE_TOOL } from './capabilities.ts';
import { askTool } from './plugin/ask-tool.ts';
import { on } from './plugin/bridge.ts';
import type { Harness } from './plugin/harness-api.ts';
import { offerPackCode } from './plugin/pack-code.ts';
import { listenForPrompts } from './plugin/prompts.ts';
import { roleTool } from './plugin/role-tool.ts';
import { offerSkills } from './plugin/skills.ts';
import { isSubagent } from './plugin/subagent.ts';
import { listenForTurns } from './plugin/turns.ts';

export default function omk(pi: Harness): void {
  offerSkills(pi);
  offerPackCode(pi);
  // A subagent would take its task for the user's prompt.
  if (isSubagent()) return;
  listenForPrompts(pi);
  listenForTurns(pi);

  // pi refuses to start if two extensions bring one tool, so the first of our bundles brings them for all.
  on(pi, 'session_start', (_event, { hasUI }) => {
    const isMissing = (name: string): boolean => !pi.getAllTools().some((tool) => tool.name === name);
    if (isMissing(ROLE_TOOL)) pi.registerTool(roleTool(pi));
    if (hasUI && isMissing(ASK_TOOL)) pi.registerTool(askTool);
  });
}
