import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';

/** Every file under a folder with its bytes and whether it is executable, and every folder. */
export function treeOf(dir: string) {
  const entries = readdirSync(dir, { recursive: true, withFileTypes: true }).map((entry) => {
    const path = join(entry.parentPath, entry.name);
    const state = entry.isFile()
      ? `${statSync(path).mode & 0o100} ${readFileSync(path, 'latin1')}`
      : 'no file';
    return [relative(dir, path), state];
  });
  return Object.fromEntries(entries);
}
