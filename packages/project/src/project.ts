import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Config } from '@omk-skills/schema';
import { parseConfig } from './config/parse.ts';
import { type Folder, openFolder } from './folder.ts';
import { CONFIG_FILE } from './paths.ts';
import { refuse } from './problem.ts';
import { Snapshots } from './snapshots/snapshots.ts';
import { listWorktrees, type Worktree } from './worktrees.ts';

/** The project at one moment: each thing is read once, on first use. */
export interface Project extends Folder {
  root: string;
  /** Refuses when omk.config.json is faulty, rather than run without what it asks for. */
  config(): Config;
  snapshots: Snapshots;
  worktrees(): Worktree[];
  /** Its files in the worktree of that path. With none, or one that is gone, its own. */
  folderAt(worktree: string | undefined): Folder;
}

export function openProject(root: string): Project {
  let config: Config | undefined;
  let linked: Worktree[] | undefined;
  const own = openFolder(root);
  const worktrees = (): Worktree[] => (linked ??= listWorktrees(root));
  return {
    ...own,
    root,
    config: () => (config ??= readConfig(root)),
    snapshots: new Snapshots(root),
    worktrees,
    folderAt: (wanted) => (wanted && worktrees().find(({ path }) => path === wanted)?.folder) || own,
  };
}

function readConfig(root: string): Config {
  const file = join(root, CONFIG_FILE);
  if (!existsSync(file)) return {};
  const { config, problems } = parseConfig(readFileSync(file));
  return problems.length === 0 ? config : refuse({ kind: 'config-faulty', problems });
}
