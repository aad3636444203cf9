// Puts the packs that a pack depends on into its node_modules, where lint, build and test look for them.
import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { getList, getValue, peekConfig } from '@omk-skills/adapter-kit/install';
import type { PackSource } from '@omk-skills/compiler';
import { copyTree, removeFile, removeTree } from '@omk-skills/project/file-changes';
import { asRecord } from '@omk-skills/text';
import { isFolder } from '../disk/read.ts';
import { isOurPack } from '../packs/built-in.ts';
import { accepts } from '../packs/graph.ts';
import { hasSources, pathInRange } from './on-disk.ts';
import type { PackSources } from './pack-sources.ts';
import { isPlainCollection, isProgram } from './plain-collection.ts';

type Dependent = Pick<PackSource, 'dir' | 'dependencies'>;

/**
 * Unlike `npm install`, it runs no script, and never asks a registry for a built-in pack, or for one of `packs`.
 * Returns the folders that it made.
 */
export function fetchDependencies(packs: PackSource[], sources: PackSources, keyword: string): string[] {
  const made: string[] = [];
  const fetchInto = (modules: string, { dir, dependencies }: Dependent, seen: Set<string>): void => {
    for (const [name, range] of Object.entries(dependencies)) {
      if (isOurPack(name) || seen.has(name)) continue;
      if (!/^(?:@[\w-][\w.-]*\/)?[\w-][\w.-]*$/.test(name))
        throw new Error(`"${name}" in ${join(dir, 'package.json')} is not a package's name. Fix that.`);
      seen.add(name);
      const target = join(modules, name);
      if (isInstalled(target, range)) continue;
      const local = findLocalFolder(name, range, dir, packs);
      const folder = local ?? sources.fetchFolder(name, range);
      if (!folder || !hasSources(folder)) {
        sources.tell(`${name} is left out, because "${range}" leads to no skills.`);
        continue;
      }
      removeTree(target);
      mkdirSync(dirname(target), { recursive: true });
      made.push(target);
      if (local) symlinkSync(local, target, 'junction');
      else fetchInto(modules, copyPack(folder, target, name, keyword), seen);
    }
  };
  // A program that merely holds skills lists its libraries.
  for (const pack of packs.filter((one) => !(isProgram(one) && isPlainCollection(one, keyword))))
    fetchInto(join(pack.dir, 'node_modules'), pack, new Set());
  return made;
}

function isInstalled(dir: string, range: string): boolean {
  const version = getValue(peekConfig(join(dir, 'package.json')), ['version']);
  return existsSync(dir) && accepts(range, String(version ?? '0.0.0'));
}

function findLocalFolder(name: string, range: string, from: string, packs: PackSource[]): string | undefined {
  const path = pathInRange(range);
  if (path) return isFolder(resolve(from, path)) ? resolve(from, path) : undefined;
  return packs.find((pack) => pack.name === name && accepts(range, pack.version))?.dir;
}

/** The keyword is how lint tells a pack from the other packages in node_modules. */
function copyPack(from: string, to: string, name: string, keyword: string): Dependent {
  copyTree(from, to);
  const file = join(to, 'package.json');
  const manifest = asRecord(peekConfig(file));
  const keywords = [...new Set([...getList(manifest, 'keywords'), keyword])];
  // It may be a link that leads out of the copy.
  removeFile(file);
  writeFileSync(file, `${JSON.stringify({ name, ...manifest, keywords }, null, 2)}\n`);
  const ranges = Object.entries(asRecord(manifest.dependencies)).map(([one, range]) => [one, String(range)]);
  // A fetched pack may not name this machine's folders.
  return {
    dir: to,
    dependencies: Object.fromEntries(ranges.filter(([, range]) => !pathInRange(range ?? ''))),
  };
}
