// What differs between a commit and the files as they are now, committed or not.
import { copyFileSync, existsSync, lstatSync, readFileSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { findRepository, runGit } from '@omk-skills/project/git';
import { decodeText } from '@omk-skills/text';

/** From `root`. A renamed file is listed under both its names. */
export function listChangedPaths(root: string, commit: string, scratch: string): string[] {
  // `git diff` rewrites the index that it reads, so it gets a copy.
  const [index, copy] = [join(findRepository(root)?.gitDir ?? '', 'index'), join(scratch, 'index')];
  if (existsSync(index)) {
    copyFileSync(index, copy);
    // By the index's own time, git knows which files it must read again.
    const { atime, mtime } = statSync(index);
    utimesSync(copy, atime, mtime);
  }
  const list = (...args: string[]): string[] =>
    runGit(args, { cwd: root, variables: { GIT_INDEX_FILE: copy } })
      .toString()
      .split('\0')
      .filter(Boolean);
  const tracked = list('diff', '--name-only', '-z', '--no-renames', '--relative', commit, '--');
  return [...new Set([...tracked, ...list('ls-files', '-z', '--others', '--exclude-standard')])].sort();
}

export function isRegularFile(path: string): boolean {
  return existsSync(path) && lstatSync(path).isFile();
}

export function readWorkingFile(root: string, path: string): string | undefined {
  const file = join(root, path);
  return isRegularFile(file) ? decodeText(readFileSync(file)) : undefined;
}
