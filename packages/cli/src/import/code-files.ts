// The MCP servers, hooks and instructions of an imported plugin, as the files of a pack.

import { addHookEntries, jsonFile, type OutputFile } from '@omk-skills/adapter-kit/build';
import { type PackSource, readCode, readPacks } from '@omk-skills/compiler';
import type { Note } from '@omk-skills/importer';
import { routeTo } from '@omk-skills/project';

/** In the new pack, these would be read a second time. */
const MOVED = /(?:^|\/)skill\.md$|^(?:commands|agents|roles)\/.*\.md$/i;

export function listCodeProblems({ code }: Pick<PackSource, 'code'>, dir: string): Note[] {
  return (code?.problems ?? []).map(({ file, message }) => ({
    kind: 'lost',
    path: routeTo(dir, file),
    message,
  }));
}

/** `taken` has the files of the input that these were made from. */
export function planCodeFiles(dir: string): { files: OutputFile[]; taken: string[]; notes: Note[] } {
  const { packs, layouts } = readPacks([dir]);
  const skills = packs.flatMap((pack) => pack.skills);
  const code = readCode({ dir, partials: new Map() }, layouts, skills, []);
  if (!code) return { files: [], taken: [], notes: [] };

  const servers = code.servers.map(({ name, plugin: _, root, ...server }) => {
    // Without a `cwd`, a server of mcp.json would start in the pack's folder.
    const cwd = server.cwd ?? (root && '${CLAUDE_PROJECT_DIR}');
    return [name, moveRoot({ ...server, cwd }, root)];
  });
  const hooks = code.hooks
    .filter(({ skill }) => !skill)
    .map((hook) => ({ ...hook, args: [], handler: moveRoot(hook.handler, hook.root) }));
  const own = [
    ...(servers.length > 0 ? [jsonFile('mcp.json', { mcpServers: Object.fromEntries(servers) })] : []),
    ...(hooks.length > 0
      ? [
          jsonFile('hooks/hooks.json', {
            hooks: addHookEntries({}, hooks, ({ matcher, handler }) => ({ matcher, hooks: [handler] })),
          }),
        ]
      : []),
    ...(code.instructions.length > 0
      ? [{ path: 'instructions.md', contents: code.instructions.map(({ text }) => text).join('\n') }]
      : []),
  ];
  const loaded = code.files.filter(({ path }) => !own.some((file) => file.path === path));
  const moved = loaded.find(({ path }) => MOVED.test(path));
  const message =
    'A server or a hook may read this, and skills, commands and agents are at other paths in the pack.';
  return {
    files: [...own, ...loaded.filter(({ path }) => !MOVED.test(path))],
    taken: code.sourceFiles.map((file) => routeTo(dir, file)),
    notes: [
      ...listCodeProblems({ code }, dir),
      ...(moved ? [{ kind: 'lost' as const, path: moved.path, message }] : []),
    ],
  };
}

/** Each plugin of a marketplace has a folder of the pack. */
function moveRoot<Part extends object>(part: Part, root = '.'): Part {
  if (root === '.') return part;
  return JSON.parse(JSON.stringify(part), (_key, value) =>
    typeof value === 'string'
      ? value.replace(/\$\{\w*PLUGIN_ROOT\}/g, (variable) => `${variable}/${root}`)
      : value,
  );
}
