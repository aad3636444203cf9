// Fits a pack's servers, hooks and instructions to one harness, and says what does not work there.
import { posix } from 'node:path';
import {
  type Adapter,
  type Loss,
  type OutputFile,
  type PackCodeSupport,
  sha256,
  TOOL_EVENTS,
} from '@omk-skills/adapter-kit/build';
import { BUNDLE_PATHS } from '@omk-skills/bundle';
import type { HookManifest, PackManifest } from '@omk-skills/schema';
import { isUnder } from '../read/plugin/plugins.ts';
import { asName } from '../read/suggest.ts';
import type { PackSource } from '../source.ts';
import { expand } from '../template/expand.ts';

type RecordLosses = (subject: string, losses: Loss[]) => void;
type RenderedCode = Pick<PackManifest, 'servers' | 'hooks' | 'instructions'> & { files: OutputFile[] };

const NO_SUPPORT: PackCodeSupport = {
  hookEvents: [],
  refuseServer: () => 'the harness has no MCP',
  refuseInstructions: 'the harness takes none',
};
/** Enough of Claude Code's tools to tell whether a matcher is for the shell alone. */
const OTHER_TOOLS = ['Edit', 'Write', 'Read', 'Grep', 'Glob', 'WebFetch', 'Agent', 'mcp__server__tool'];

/** Where a bundle has the files that this pack's servers and hooks load. */
export function getCodeFolder(pack: string): string {
  return `${BUNDLE_PATHS.packFiles}/${asName(pack) === pack ? pack : `${asName(pack)}_${sha256(pack).slice(0, 6)}`}`;
}

export function renderCode(
  { name, code, skills }: PackSource,
  adapter: Adapter,
  record: RecordLosses,
): RenderedCode {
  if (!code) return { files: [] };
  const support = adapter.packCode ?? NO_SUPPORT;
  const inBundle = (path: string): string => posix.join(getCodeFolder(name), path);
  const place = <Part extends { root?: string; plugin: string }>({
    plugin: _,
    ...part
  }: Part): Omit<Part, 'plugin'> => ({
    ...part,
    root: part.root && inBundle(part.root),
  });

  const servers = code.servers.filter((server) => {
    const refusal = support.refuseServer?.(server);
    if (refusal)
      record(`server ${server.name}`, [{ feature: 'MCP server', outcome: `left out: ${refusal}` }]);
    return !refusal;
  });
  const hooks = code.hooks
    .filter(({ skill }) => !skill || skills.some(({ frontmatter }) => frontmatter.name === skill))
    .filter((hook) => {
      const { runs, outcomes } = fitHook(hook, support);
      const feature = `${hook.event} hook${hook.matcher ? ` for \`${hook.matcher}\`` : ''}`;
      record(
        hook.skill ? `skill ${hook.skill}` : `pack ${name}`,
        outcomes.map((outcome) => ({ feature, outcome })),
      );
      return runs;
    });

  const losses: Loss[] = [];
  const texts = code.instructions.map(({ body }) =>
    expand(body, adapter, losses).join("the user's task").trim(),
  );
  if (texts.length > 0 && support.refuseInstructions)
    losses.push({ feature: 'instructions.md', outcome: `left out: ${support.refuseInstructions}` });
  record(`pack ${name}`, losses);

  const roots = [...servers, ...hooks].flatMap(({ root }) => root ?? []);
  return {
    servers: servers.length > 0 ? servers.map(place) : undefined,
    hooks: hooks.length > 0 ? hooks.map(place) : undefined,
    instructions: support.refuseInstructions ? undefined : texts.join('\n\n') || undefined,
    files: code.files
      .filter(({ path }) => roots.some((root) => isUnder(root, path)))
      .map((file) => ({ ...file, path: inBundle(file.path) })),
  };
}

function fitHook(
  { event, matcher, handler, skill }: HookManifest,
  { hookEvents, skillTool }: PackCodeSupport,
): { runs: boolean; outcomes: string[] } {
  const outcomes = skill && handler.once ? ['runs each time, not just once'] : [];
  if (hookEvents === 'all') return { runs: true, outcomes };
  const refuse = (why: string): ReturnType<typeof fitHook> => ({
    runs: false,
    outcomes: [`does not run: ${why}`],
  });
  if (!hookEvents.includes(event)) return refuse('the harness has no event that means the same');
  if (handler.type !== 'command') return refuse(`the harness has no \`${handler.type}\` hooks`);
  if (handler.if || handler.async) return refuse('the harness has no `if` or `async` for hooks');
  if (TOOL_EVENTS.includes(event)) {
    if (!matches(matcher, 'Bash')) return refuse("only the shell tool's input is the same there");
    if (OTHER_TOOLS.some((tool) => matches(matcher, tool))) outcomes.push('runs only for the shell tool');
  }
  if (skill && !skillTool) outcomes.push('runs once the user names the skill, but not if the model picks it');
  return { runs: true, outcomes };
}

function matches(matcher: string | undefined, tool: string): boolean {
  if (!matcher || matcher === '*') return true;
  if (/^[\w|, -]+$/.test(matcher)) return matcher.split(/[|,]/).some((name) => name.trim() === tool);
  try {
    return new RegExp(matcher).test(tool);
  } catch {
    // Claude Code matches nothing with it either.
    return false;
  }
}
