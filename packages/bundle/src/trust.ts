import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** What an install at project scope notes about this one copy of the project. */
export interface TrustMark {
  format: 1;
  /** Outside git, the mark lies among the project's files, and holds only for the folder of this inode. */
  folder?: string;
  /** There was no lock file before, so an uninstall takes it away again. */
  createdLock?: boolean;
}

export const folderId = (root: string): string => String(statSync(root, { bigint: true }).ino);

/** In git's own folder, which no clone brings along and all worktrees share. */
export function markInGit(root: string, harness: string): string | undefined {
  let dir = join(root, '.git');
  if (!existsSync(dir)) return undefined;
  if (statSync(dir).isFile()) dir = resolve(root, readFileSync(dir, 'utf8').replace('gitdir:', '').trim());
  const common = join(dir, 'commondir');
  if (existsSync(common)) dir = resolve(dir, readFileSync(common, 'utf8').trim());
  return join(dir, `omk-trust-${harness}.json`);
}

export const markInBundle = (bundleDir: string): string => join(bundleDir, 'omk-trust.json');

export function readMark(file: string): TrustMark | undefined {
  try {
    return JSON.parse(readFileSync(file, 'utf8'));
  } catch {
    return undefined;
  }
}

/** Whether this user has installed the project's packs here, as opposed to cloning them. */
export function isTrusted(root: string, harness: string, bundleDir: string): boolean {
  const inGit = markInGit(root, harness);
  return (inGit && existsSync(inGit)) || readMark(markInBundle(bundleDir))?.folder === folderId(root);
}
