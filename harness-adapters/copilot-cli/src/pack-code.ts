// A pack's own MCP servers, hooks and instructions.
import { BUNDLE_PATHS, type PackCode } from '@omk-skills/adapter-kit/basics';
import {
  addHookEntries,
  formatMcpJsonEntry,
  listHookEntries,
  listInstructionEntries,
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
export function emitInstructions({ instructions }: PackCode): OutputFile[] {
  const contents = withFrontmatter({ applyTo: '**' }, `${instructions.join('\n\n')}\n`);
  return instructions.length > 0 ? [{ path: 'instructions/omk.instructions.md', contents }] : [];
}

/** For a plugin that Copilot installs itself, of which it reads no such file. */
export function listInstructionHooks(code: PackCode): object[] {
  return listInstructionEntries(code).map(({ args }) => ({
    type: 'command',
    command: `node ./${BUNDLE_PATHS.packRunner} ${args.join(' ')}`,
  }));
}
