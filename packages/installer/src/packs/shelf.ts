import { existsSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { findPacks, type PackSource } from '@omk-skills/compiler';
import { compiledPacks } from './compiled.ts';
import { accepts } from './graph.ts';
import { download, isRegistrySpec } from './npm.ts';
import { fromSource, type Pack, shortName } from './pack.ts';
import { unpack } from './tarball.ts';

/** Where a tarball made by `omk-skills pack` keeps its bundles. */
export const COMPILED_DIR = 'dist';

export interface ShelfOptions {
  builtIn: PackSource[];
  /** Reads and checks a source folder, and throws if it is at fault. */
  readSources(dir: string): PackSource[];
  progress(message: string): void;
}

/** Turns what the user or a dependency names into packs. Downloads last until `close`. */
export class Shelf {
  readonly builtIn: PackSource[];
  readonly #options: ShelfOptions;
  readonly #fetched = new Map<string, Pack[]>();
  #scratch: string | undefined;

  constructor(options: ShelfOptions) {
    this.builtIn = options.builtIn;
    this.#options = options;
  }

  open(spec: string | undefined): Pack[] {
    if (spec === undefined) return this.builtIn.map(fromSource);
    const packs = existsSync(spec) && hasPack(spec) ? this.#atPath(spec) : this.#byName(spec);
    if (packs.length > 0) return packs;
    throw new Error(`${spec} holds no SKILL.md, so it is not a pack. Check the name.`);
  }

  /** Undefined for a dependency that is an ordinary package. */
  dependency(name: string, range: string, dependent: Pack | undefined): Pack | undefined {
    // A workspace's package is never fetched: on a registry, its name may be a stranger's.
    const path = range.startsWith('workspace:')
      ? join('node_modules', name)
      : /^(?:file:|link:|(?=\.\.?\/))(.+)/.exec(range)?.[1];
    const local = path && dependent?.dir && resolve(dependent.dir, path);
    const spec = `${name}@${range}`;
    const isLocal = local && existsSync(local);
    if (!isLocal && !isRegistrySpec(spec)) {
      this.#options.progress(
        `${name} is left out, because "${range}" is neither a folder that is there nor a version range. If it is a pack, install it first.`,
      );
      return undefined;
    }
    const packs = isLocal ? this.#atPath(local) : this.#fromRegistry(spec);
    if (packs.length === 0) this.#options.progress(`${name} holds no skills, so it is left out.`);
    return packs.find((pack) => pack.name === name) ?? packs[0];
  }

  close(): void {
    if (this.#scratch) rmSync(this.#scratch, { recursive: true, force: true });
  }

  #byName(spec: string): Pack[] {
    const [, name, range = '*'] = /^(@?[^@]*)(?:@(.*))?$/s.exec(spec) ?? [];
    const builtIn = this.builtIn.find((pack) => [pack.name, shortName(pack.name)].includes(name ?? ''));
    if (!builtIn) return existsSync(spec) ? [] : this.#fromRegistry(spec);
    const isTag = /^[a-uwyz]/i.test(range);
    return !isTag && accepts(range, builtIn.version)
      ? [fromSource(builtIn)]
      : this.#fromRegistry(`${builtIn.name}@${range}`);
  }

  #fromRegistry(spec: string): Pack[] {
    if (!isRegistrySpec(spec))
      throw new Error(
        `There is no folder or tarball "${spec}", and that is not an npm name. For a git repository, clone it and name the folder.`,
      );
    const known = this.#fetched.get(spec);
    if (known) return known;
    this.#options.progress(`Fetching ${spec} with npm…`);
    // Without a range, npm would take a folder of that name and run its `prepare` script.
    const packs = this.#atPath(download(spec.includes('@', 1) ? spec : `${spec}@latest`, this.#scratchDir()));
    this.#fetched.set(spec, packs);
    return packs;
  }

  #atPath(path: string): Pack[] {
    if (statSync(path).isDirectory()) return this.#inFolder(path);
    const dir = unpack(path, this.#scratchDir());
    const compiled = compiledPacks(join(dir, COMPILED_DIR));
    // No `dir`: an archive's dependencies may not point at this machine's files.
    return (compiled.length > 0 ? compiled : this.#inFolder(dir)).map((pack) => ({
      ...pack,
      dir: undefined,
    }));
  }

  #inFolder(dir: string): Pack[] {
    return hasSources(dir) ? this.#options.readSources(dir).map(fromSource) : compiledPacks(dir);
  }

  #scratchDir(): string {
    this.#scratch ??= mkdtempSync(join(tmpdir(), 'omk-skills-'));
    return this.#scratch;
  }
}

const hasSources = (dir: string): boolean => findPacks([resolve(dir)], []).length > 0;

/** So that a project's own `core/` folder does not hide the built-in pack of that name. */
function hasPack(path: string): boolean {
  return !statSync(path).isDirectory() || compiledPacks(path).length > 0 || hasSources(path);
}
