import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { CONFIG_FILE, type Config, decodeText } from '@omk-skills/schema';
import { parseConfig } from '@omk-skills/schema/config';
import { Refusal } from '../refusal.ts';
import { findRoot } from './root.ts';
import { readTree, type Tree } from './tree.ts';

/** The project's files at one moment: each is read once, on first use. */
export interface Project {
  root: string;
  /** Refuses when omk.config.json is faulty, rather than run without what it asks for. */
  config(): Config;
  tree(): Tree;
  exists(path: string): boolean;
  /** The names of the files in a folder. */
  newestFirst(dir: string): string[];
  /** A text file inside the project; undefined for anything else. */
  read(path: string): string | undefined;
}

const MAX_FILE_BYTES = 4 * 1024 * 1024;

export function openProject(root: string): Project {
  let config: Config | undefined;
  let tree: Tree | undefined;
  const texts = new Map<string, string | undefined>();
  return {
    root,
    config: () => (config ??= readConfig(root)),
    tree: () => (tree ??= readTree(root)),
    exists: (path) => existsSync(join(root, path)),
    newestFirst: (dir) => newestFirst(join(root, dir)),
    read: (path) => {
      if (!texts.has(path)) texts.set(path, readInside(root, path));
      return texts.get(path);
    },
  };
}

export function projectConfig(cwd: string): Config {
  return readConfig(findRoot(cwd));
}

export function staysInside(root: string, path: string): boolean {
  const route = relative(root, resolve(root, path));
  return route.split(sep)[0] !== '..' && !isAbsolute(route);
}

/** Hooks run outside the sandbox, so a path or a link from `.omk/` must not lead them out of the project. */
function readInside(root: string, path: string): string | undefined {
  const file = resolve(root, path);
  if (!existsSync(file) || !staysInside(realpathSync(root), realpathSync(file))) return undefined;
  const stats = statSync(file);
  return stats.isFile() && stats.size <= MAX_FILE_BYTES ? decodeText(readFileSync(file)) : undefined;
}

function newestFirst(dir: string): string[] {
  if (!statSync(dir, { throwIfNoEntry: false })?.isDirectory()) return [];
  const files = readdirSync(dir, { withFileTypes: true }).filter((entry) => entry.isFile());
  return files
    .map(({ name }) => ({ name, time: statSync(join(dir, name)).mtimeMs }))
    .sort((a, b) => b.time - a.time)
    .map(({ name }) => name);
}

function readConfig(root: string): Config {
  const file = join(root, CONFIG_FILE);
  if (!existsSync(file)) return {};
  const { config, problems } = parseConfig(readFileSync(file));
  if (problems.length === 0) return config;
  throw new Refusal(
    `${problems.map(({ line, column, message }) => `${CONFIG_FILE}:${line}:${column} ${message}`).join('\n')}\nMend that file, then try again.`,
  );
}
