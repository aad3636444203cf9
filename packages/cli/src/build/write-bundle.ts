import { existsSync, lstatSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { OutputFile } from '@omk-skills/adapter-kit/build';
import { BUNDLE_PATHS } from '@omk-skills/bundle';
import { overwriteFile, removeFile, removeIfEmpty } from '@omk-skills/project/file-changes';
import { UserError } from '../user-error.ts';
import { type Changes, hasMode } from './changes.ts';

export function assertReplaceable(dir: string): void {
  const file = [dirname(dir), dir].find((path) => existsSync(path) && !statSync(path).isDirectory());
  if (file)
    throw new UserError(`${file} is a file, and the bundles need a folder there. Pass another --out.`);
  if (!existsSync(dir) || existsSync(join(dir, BUNDLE_PATHS.manifest)) || readdirSync(dir).length === 0)
    return;
  throw new UserError(
    `${dir} holds files but no ${BUNDLE_PATHS.manifest}, so it is not ours to replace. Move it, or pass another --out.`,
  );
}

export function applyChanges({ added, changed, removed }: Changes, dir: string): void {
  for (const path of removed) remove(join(dir, path));
  const replaced = new Set(changed);
  const made = new Set<string>();
  // The manifest goes first, so that a build that is cut short leaves a folder that the next one may replace.
  const isManifest = ({ path }: OutputFile): number => Number(path === BUNDLE_PATHS.manifest);
  for (const output of [...added, ...changed].sort((a, b) => isManifest(b) - isManifest(a))) {
    const file = join(dir, output.path);
    if (!made.has(dirname(file))) mkdirSync(dirname(file), { recursive: true });
    made.add(dirname(file));
    if (replaced.has(output)) replace(file, output);
    else create(file, output);
  }
}

function create(file: string, { contents, executable }: OutputFile): void {
  writeFileSync(file, contents, { mode: executable ? 0o755 : 0o644 });
}

function replace(file: string, output: OutputFile): void {
  const stats = lstatSync(file, { throwIfNoEntry: false });
  // Writing over a file keeps its mode, and changes whatever it is linked to.
  if (!stats?.isFile() || stats.nlink > 1 || !(stats.mode & 0o200) || !hasMode(stats, output)) {
    removeFile(file);
    create(file, output);
    return;
  }
  // Ten times as fast on ext4 as removing or emptying the file first.
  overwriteFile(file, output.contents);
}

function remove(file: string): void {
  removeFile(file);
  let dir = dirname(file);
  while (existsSync(dir) && removeIfEmpty(dir)) dir = dirname(dir);
}
