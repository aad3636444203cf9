import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import type { PackSource } from '@omk-skills/compiler';

export const PACK_KEYWORD = 'omk-skills-pack';
export const holdsSkill = (dir: string): boolean =>
  ['SKILL.md', 'skill.md'].some((name) => existsSync(join(dir, name)));
const PLUGIN_PART =
  /^(.*)\/(?:(?:agents|commands|hooks|\.[\w-]+-plugin)(?:\/[^/]+){0,2}|\.mcp\.json|kimi\.plugin\.json)$/;
const isFile = (path: string): boolean => statSync(path).isFile();

export function isConfigPath(path: string): boolean {
  return (
    path.endsWith('.json') &&
    basename(path) !== 'package.json' &&
    isFile(path) &&
    !holdsSkill(dirname(path)) &&
    !pluginAbove(path)
  );
}

/** What has to be read in order to judge `path`: a part of a skill or of a pack means little alone. */
export function readingScope(path: string): string {
  const plugin = pluginAbove(path);
  if (plugin) return plugin;
  const home = findHome(path);
  if (home && existsSync(join(home, 'partials'))) return home;
  if (!isFile(path) || /^skill\.md$/i.test(basename(path))) return path;
  if (basename(path) === 'package.json') return dirname(path);
  return (
    [dirname(path), dirname(dirname(path))].find(
      (dir) => basename(dirname(path)) !== 'roles' && holdsSkill(dir),
    ) ?? path
  );
}

/** Whether the folder has the manifest of a plugin or of a marketplace. */
export const hasManifest = (dir: string, kinds = ['plugin', 'marketplace']): boolean =>
  ['.claude-plugin/', '.codex-plugin/', '.kimi-plugin/', 'kimi.'].some((prefix) =>
    kinds.some((kind) => existsSync(join(dir, `${prefix}${kind}.json`))),
  );

/** The plugin whose agent, command, hook file or manifest is at `path`, or whose folder of them. */
function pluginAbove(path: string): string | undefined {
  const dir = PLUGIN_PART.exec(path.replaceAll(sep, '/'))?.[1];
  return dir && (hasManifest(dir) || basename(dir) === '.claude') ? resolve(dir) : undefined;
}

/** The skills and the roles that lie beside a single skill or role. */
export function listNeighbours(path: string): string[] {
  const home = findHome(path);
  if (!home) return [];
  const folders = readdirSync(home, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return folders
    .map(({ name }) => join(home, name))
    .filter((dir) => basename(dir) === 'roles' || holdsSkill(dir));
}

/** The folders of the packs that this one depends on, where a package manager has installed them. */
export function listInstalledDependencies({ dir, dependencies }: PackSource): string[] {
  return Object.keys(dependencies)
    .filter((name) => /^(?:@[\w-][\w.-]*\/)?[\w-][\w.-]*$/.test(name))
    .flatMap((name) => {
      for (let above = dir; above !== dirname(above); above = dirname(above)) {
        const manifest = join(above, 'node_modules', name, 'package.json');
        if (existsSync(manifest))
          return readFileSync(manifest, 'utf8').includes(PACK_KEYWORD)
            ? [realpathSync(dirname(manifest))]
            : [];
      }
      return [];
    });
}

/** The folder that holds the skill, the role or the partial at `path`. Undefined for anything larger. */
function findHome(path: string): string | undefined {
  const dir = isFile(path) ? dirname(path) : path;
  return holdsSkill(dir) || ['roles', 'partials'].includes(basename(dir)) ? dirname(dir) : undefined;
}
