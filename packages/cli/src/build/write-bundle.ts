import { existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Bundle, isInside } from '@omk-skills/compiler';
import { BUNDLE_PATHS } from '@omk-skills/schema';
import { UserError } from '../user-error.ts';

export function assertReplaceable(dir: string): void {
  if (!existsSync(dir) || existsSync(join(dir, BUNDLE_PATHS.manifest)) || readdirSync(dir).length === 0)
    return;
  throw new UserError(
    `${dir} holds files but no ${BUNDLE_PATHS.manifest}, so it is not ours to replace. Move it, or pass another --out.`,
  );
}

/** Writes the bundle over the previous one, and removes only what that one listed and this one drops. */
export function writeBundle({ files, manifest }: Bundle, dir: string): void {
  for (const path of previousFiles(dir).filter((old) => !Object.hasOwn(manifest.files, old)))
    remove(dir, join(dir, path));
  // The manifest goes first, so that a build that is cut short leaves a folder that the next one may replace.
  const manifestFirst = [...files].sort(
    (a, b) => Number(b.path === BUNDLE_PATHS.manifest) - Number(a.path === BUNDLE_PATHS.manifest),
  );
  for (const { path, contents, executable } of manifestFirst) {
    const file = join(dir, path);
    mkdirSync(dirname(file), { recursive: true });
    rmSync(file, { force: true });
    writeFileSync(file, contents, { mode: executable ? 0o755 : 0o644 });
  }
}

function previousFiles(dir: string): string[] {
  try {
    return Object.keys(JSON.parse(readFileSync(join(dir, BUNDLE_PATHS.manifest), 'utf8')).files);
  } catch {
    // A first build, or a damaged manifest: nothing is known to be ours.
    return [];
  }
}

function remove(root: string, file: string): void {
  if (!isInside(root, file)) return;
  rmSync(file, { force: true });
  for (let dir = dirname(file); existsSync(dir) && readdirSync(dir).length === 0; dir = dirname(dir))
    rmdirSync(dir);
}
