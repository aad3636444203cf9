import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { openRepository } from '@omk-skills/project/git';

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
  const repository = openRepository(root);
  return repository && join(repository.commonDir, `omk-trust-${harness}.json`);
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
