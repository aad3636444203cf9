import { existsSync, realpathSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import type { PackSource } from '@omk-skills/compiler';
import { findPacks } from '@omk-skills/compiler/survey';
import { filesUnder, isFolder } from '../disk/read.ts';
import { compiledPacks } from '../packs/compiled.ts';
import { fromSource, longerName, type Pack } from '../packs/pack.ts';
import { contentHash } from '../packs/source-files.ts';
import { isPlainCollection, isProgram } from './plain-collection.ts';
import { unpack } from './tarball.ts';
import { withoutIgnored } from './without-ignored.ts';

/** Where a tarball made by `omk-skills pack` keeps its bundles. */
export const COMPILED_DIR = 'dist';

export interface Reader {
  /** Reads and checks a source folder, and throws if it is at fault. Errors name their files from `shownFrom`. */
  readSources(dir: string, shownFrom?: string): PackSource[];
  /** What marks a package.json as a pack's. */
  packKeyword: string;
  /** A folder that lasts as long as the packs are needed. */
  scratch(): string;
}

export const hasSources = (dir: string): boolean => findPacks([resolve(dir)], []).length > 0;

export function hasPack(path: string): boolean {
  return !isFolder(path) || compiledPacks(path, path).length > 0 || hasSources(path);
}

/** The folder that a dependency's range names, from the pack that has it. */
export function pathInRange(range: string): string | undefined {
  return /^(?:file:(?!\/\/)|link:|(?=\.\.?\/))(.+)/.exec(range)?.[1];
}

export function packsAtPath(path: string, reader: Reader): Pack[] {
  const source = realpathSync(path);
  if (!isFolder(path)) return packsInTarball(path, source, reader);
  if (!hasSources(path)) return compiledPacks(path, source);
  const given = resolve(path);
  const dir = withoutIgnored(given, reader.scratch);
  return reader.readSources(dir, dir === given ? undefined : dirname(dir)).map((read) => {
    const pack = fromSource(withoutLibraries(read, reader), source);
    const home = join(given, relative(dir, read.dir));
    return {
      ...pack,
      longerName: pack.longerName && longerName(dirname(home), pack.name),
      neighbours: (name, range) => {
        // A workspace's package is never fetched: on a registry, its name may be a stranger's.
        const link = range.startsWith('workspace:') ? join('node_modules', name) : pathInRange(range);
        return link && existsSync(resolve(home, link)) ? packsAtPath(resolve(home, link), reader) : undefined;
      },
    };
  });
}

/** With no neighbours: an archive's dependencies may not point at this machine's files. */
export function packsInTarball(file: string, source: string, reader: Reader): Pack[] {
  const dir = unpack(file, reader.scratch());
  let read: Pack[] | undefined;
  const sources = (): Pack[] =>
    (read ??= hasSources(dir)
      ? reader
          .readSources(dir, dirname(dir))
          .map((pack) => fromSource(withoutLibraries(pack, reader), source))
      : []);
  const built = compiledPacks(join(dir, COMPILED_DIR), source, (name) =>
    sources().find((pack) => pack.name === name),
  );
  const packs = [() => built, sources, () => compiledPacks(dir, source)].reduce<Pack[]>(
    (found, next) => (found.length > 0 ? found : next()),
    [],
  );
  let hash: string | undefined;
  return packs.map((pack) => ({
    ...pack,
    longerName: built.length > 0 ? undefined : pack.longerName && longerName(dirname(source), pack.name),
    isBuild: true,
    // Of all that it holds, since either its source or a build may be what is installed.
    hash: () => (hash ??= contentHash(dir, filesUnder(dir), {})),
  }));
}

/** A plain folder may list packs without saying so, but a program lists its libraries. */
function withoutLibraries(pack: PackSource, { packKeyword }: Reader): PackSource {
  return isProgram(pack) && isPlainCollection(pack, packKeyword) ? { ...pack, dependencies: {} } : pack;
}
