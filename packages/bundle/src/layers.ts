import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { findUpwards } from '@omk-skills/project';
import { listRunningPlugins } from './hook-calls.ts';
import { readCalls } from './hook-log.ts';
import { BUNDLE_PATHS, MAIN_PLUGIN, PROJECT_PLUGIN } from './layout.ts';
import { isTrusted } from './trust.ts';

/** One of the bundles whose skills a conversation can use. */
export interface Layer {
  plugin: string;
  dir: string;
}

interface Host {
  dialect: { id: string; projectBundle?: string; unguardedBundle?: string };
  bundleDir: string;
}

const isBundle = (dir: string): boolean => existsSync(join(dir, BUNDLE_PATHS.pluginName));

export function readLayer(dir: string): Layer {
  return { plugin: readFileSync(join(dir, BUNDLE_PATHS.pluginName), 'utf8').trim(), dir };
}

/** The packs of a project that cannot have hooks of its own, if this user installed them and did not just clone them. */
export function findTrustedBundle({ id, projectBundle }: Host['dialect'], cwd: string): string | undefined {
  if (!projectBundle) return undefined;
  const root = findUpwards(cwd, (dir) => isBundle(join(dir, projectBundle)));
  return root && isTrusted(root, id, join(root, projectBundle)) ? join(root, projectBundle) : undefined;
}

/** Whether this is a project's bundle that the user has neither installed nor been asked about. */
export function cameWithClone({ dialect: { id, unguardedBundle }, bundleDir }: Host): boolean {
  if (!unguardedBundle || readLayer(bundleDir).plugin !== PROJECT_PLUGIN) return false;
  return !isTrusted(resolve(bundleDir, unguardedBundle.replace(/[^/]+/g, '..')), id, bundleDir);
}

/** The first that has a name gives it: the project's, then the `preferred` plugin, the user's, and the rest by name. */
export function sortByPrecedence<Item extends { plugin: string }>(items: Item[], preferred?: string): Item[] {
  const favoured = [MAIN_PLUGIN, preferred, PROJECT_PLUGIN];
  return [...items].sort(
    (a, b) =>
      favoured.lastIndexOf(b.plugin) - favoured.lastIndexOf(a.plugin) || (a.plugin < b.plugin ? -1 : 1),
  );
}

/** The bundles that a conversation can use, by precedence. */
export function listLayers(
  { dialect, bundleDir }: Host,
  { cwd, session }: { cwd: string; session: string },
  preferred?: string,
): Layer[] {
  const own = readLayer(bundleDir);
  const others = listRunningPlugins(readCalls({ harness: dialect.id, session }))
    .filter(({ plugin, dir }) => plugin !== own.plugin && isBundle(dir))
    .map(({ plugin, dir }) => ({ plugin, dir }));
  const plugins = sortByPrecedence([own, ...others], preferred);
  // At a conversation's first event, the project's own hook may not have been heard yet.
  const isHeard = plugins.some(({ plugin }) => plugin === PROJECT_PLUGIN);
  const projectBundle = dialect.projectBundle ?? (isHeard ? undefined : dialect.unguardedBundle);
  const project = findTrustedBundle({ id: dialect.id, projectBundle }, cwd);
  return project ? [readLayer(project), ...plugins] : plugins;
}
