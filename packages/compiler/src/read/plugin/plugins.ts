import { posix } from 'node:path';
import { type Declaration, type Manifest, resolveDeclaredPath } from './manifests.ts';

/** What a harness loads of one plugin. */
export interface Plugin {
  name: string;
  dir: string;
  /** What its manifests say of it. None for a plugin by its folders alone. */
  declarations: Declaration[];
  /** The SKILL.md files. */
  skills: string[];
  /** Each file, with the folder that its name counts from. */
  commands: { path: string; base: string }[];
  agents: string[];
  hookFiles: string[];
  serverFiles: string[];
  instructions?: string;
}

export const isUnder = (dir: string, path: string): boolean =>
  dir === '.' || path === dir || path.startsWith(`${dir}/`);

/**
 * The plugins that the outermost manifests lead to. `skillFiles` are those of `paths` that are skills.
 * As in Claude Code, `skills` adds to the usual folder, while `commands` and `agents` replace theirs.
 */
export function findPlugins(manifests: Manifest[], paths: string[], skillFiles: string[]): Plugin[] {
  const first = (dir: string, kind: Manifest['kind']): Declaration[] =>
    manifests.find((one) => one.dir === dir && one.kind === kind)?.declarations ?? [];
  const described = [...new Set(manifests.map(({ dir }) => dir))];
  const outermost = described.filter(
    (dir) => !described.some((other) => other !== dir && isUnder(other, dir)),
  );
  const declared = outermost.flatMap((dir) => [...first(dir, 'plugin'), ...first(dir, 'marketplace')]);
  return [...new Set(declared.map(({ dir }) => dir))].map((dir) => {
    const declarations = new Set([...first(dir, 'plugin'), ...declared.filter((one) => one.dir === dir)]);
    return readPlugin(dir, [...declarations], paths, skillFiles);
  });
}

/** With no declarations, it is a plugin by its folders alone. */
export function readPlugin(
  dir: string,
  declarations: Declaration[],
  paths: string[],
  skillFiles: string[],
): Plugin {
  const own = paths.filter((path) => isUnder(dir, path));
  const skillDirs = skillFiles.map((file) => posix.dirname(file)).filter((one) => isUnder(dir, one));
  const listed = (key: string): string[] =>
    declarations
      .flatMap(({ keys }) => keys[key])
      .filter((value) => typeof value === 'string')
      .map((written) => resolveDeclaredPath(dir, written));
  const pages = (key: 'commands' | 'agents'): Plugin['commands'] => {
    const places = listed(key).length > 0 ? listed(key) : [resolveDeclaredPath(dir, key)];
    return own.flatMap((path) => {
      const place = /(?<!(?:^|\/)readme[^/]*)\.md$/i.test(path) && places.find((one) => isUnder(one, path));
      if (!place || (place !== path && skillDirs.some((one) => one !== dir && isUnder(one, path)))) return [];
      return [{ path, base: place === path ? posix.dirname(path) : place }];
    });
  };
  const files = (key: string, usual: string): string[] =>
    [...new Set([resolveDeclaredPath(dir, usual), ...listed(key)])].filter((path) => own.includes(path));

  const [usual, chosen] = [resolveDeclaredPath(dir, 'skills'), listed('skills')];
  // Entries of a marketplace that share one folder divide its skills among them.
  const isDivided = declarations.every(({ at, keys }) => at.length > 0 && keys.skills !== undefined);
  const isLoaded = (skillDir: string): boolean =>
    chosen.length === 0
      ? isUnder(usual, skillDir) || skillDir === dir
      : chosen.some((one) => isUnder(one.replace(/\/SKILL\.md$/, ''), skillDir)) ||
        (!isDivided && posix.dirname(skillDir) === usual);
  const name = declarations.map(({ keys }) => keys.name).find((one) => typeof one === 'string');
  return {
    name: name ?? posix.basename(dir),
    dir,
    declarations,
    skills: skillFiles.filter((file) => isUnder(dir, file) && isLoaded(posix.dirname(file))),
    commands: pages('commands'),
    agents: pages('agents').map(({ path }) => path),
    hookFiles: files('hooks', 'hooks/hooks.json'),
    serverFiles: [...new Set([...files('', 'mcp.json'), ...files('mcpServers', '.mcp.json')])],
    instructions: files('', 'instructions.md')[0],
  };
}
