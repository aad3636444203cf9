// A pack's own MCP servers, hooks and instructions.
import type { PackCode } from '@omk-skills/adapter-kit/basics';
import {
  addHookEntries,
  formatMcpJsonEntry,
  listHookEntries,
  mapServers,
  type OutputFile,
  type PackCodeSupport,
  withFrontmatter,
} from '@omk-skills/adapter-kit/build';

// Under Claude Code's name for an event, Copilot sends Claude Code's payload. Our own hold also comes as a prompt.
export const packCode: PackCodeSupport = {
  hookEvents: ['PreToolUse'],
  denial: 'flat',
  skillTool: 'skill|Skill',
};

export function formatServers(code: PackCode, runner: string[]): Record<string, object> {
  return mapServers(code, (server) => ({ ...formatMcpJsonEntry(server, runner), tools: ['*'] }));
}

/** `runner` is the start of a shell line. A hook that fails would deny the tool. */
export function addPackHooks(
  own: Record<string, object[]>,
  code: PackCode,
  runner: string,
): Record<string, object[]> {
  return addHookEntries(own, listHookEntries(code, packCode), ({ matcher, args, handler }) => ({
    type: 'command',
    matcher,
    command: `${runner} ${args.join(' ')}; exit 0`,
    timeoutSec: handler.timeout ?? 60,
  }));
}

/** As a file, since no hook can speak after a compaction. */
export function emitInstructions({ instructions }: PackCode, folder: string): OutputFile[] {
  const contents = withFrontmatter({ applyTo: '**' }, `${instructions.join('\n\n')}\n`);
  return instructions.length > 0 ? [{ path: `${folder}/omk.instructions.md`, contents }] : [];
}
