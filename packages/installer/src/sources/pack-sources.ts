import { existsSync, mkdtempSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { listFolder } from '@omk-skills/adapter-kit/install';
import type { PackSource } from '@omk-skills/compiler';
import { discard } from '@omk-skills/project/file-changes';
import { closest } from '@omk-skills/workflow';
import { isFolder } from '../disk/read.ts';
import { BUILT_IN, CANCEL_PACK, cancelPack, listNeededNames } from '../packs/built-in.ts';
import { accepts } from '../packs/graph.ts';
import { fromSource, type Pack, shortName } from '../packs/pack.ts';
import { type Checkout, checkOut } from './git/check-out.ts';
import { findAskedFolder, packsInCheckout } from './git/in-checkout.ts';
import { listRefs, type Refs } from './git/refs.ts';
import { formatGitSpec, type GitSpec, parseGitSpec } from './git/spec.ts';
import { download, isRegistrySpec } from './npm.ts';
import { hasPack, packsAtPath, packsInTarball, type Reader } from './on-disk.ts';
import { unpack } from './tarball.ts';

export interface PackSourcesOptions extends Omit<Reader, 'scratch'> {
  builtIn: PackSource[];
  progress(message: string): void;
}

/** Turns what the user or a dependency names into packs. Downloads last until `close`. */
export class PackSources {
  readonly builtIn: Pack[];
  readonly cancel: Pack | undefined;
  /** The names that the built-in workflows rely on. */
  readonly neededNames: Set<string>;
  readonly #options: PackSourcesOptions;
  readonly #reader: Reader;
  readonly #opened = new Map<string, Pack[]>();
  readonly #refs = new Map<string, Refs>();
  readonly #told = new Set<string>();
  #scratch: string | undefined;

  constructor(options: PackSourcesOptions) {
    this.builtIn = options.builtIn.map((pack) => fromSource(pack, BUILT_IN));
    this.cancel = cancelPack(options.builtIn);
    this.neededNames = listNeededNames(options.builtIn);
    this.#options = options;
    this.#reader = {
      ...options,
      scratch: () => (this.#scratch ??= realpathSync(mkdtempSync(join(tmpdir(), 'omk-skills-')))),
    };
  }

  /** `commit` takes the place of a repository's ref. */
  open(spec: string | undefined, commit?: string): Pack[] {
    if (spec === undefined) return this.builtIn;
    const packs = this.#once(`${spec}\n${commit}`, () => {
      if (this.isPath(spec)) return packsAtPath(spec, this.#reader);
      const git = parseGitSpec(spec);
      return git ? this.#fromGit(git, commit) : this.#byName(spec);
    });
    if (packs.length > 0) return packs;
    throw new Error(`${spec} holds no SKILL.md, command or agent, so it is not a pack. Check the name.`);
  }

  /** A project's own `core/` folder does not hide the built-in pack of that name. */
  isPath(spec: string): boolean {
    return existsSync(spec) && hasPack(spec);
  }

  /** Undefined for a dependency that is an ordinary package. */
  dependency(name: string, range: string, dependent: Pack | undefined): Pack | undefined {
    const [git, spec] = [parseGitSpec(range), `${name}@${range}`];
    const packs =
      dependent?.neighbours?.(name, range) ??
      (git && this.#once(range, () => this.#fromGit(git))) ??
      (isRegistrySpec(spec) ? this.#fromRegistry(spec) : undefined);
    if (!packs)
      this.tell(
        `${name} is left out, because "${range}" is neither a folder that is there nor a version range. If it is a pack, install it first.`,
      );
    else if (packs.length === 0) this.tell(`${name} holds no skills, so it is left out.`);
    return packs?.find((pack) => pack.name === name) ?? packs?.[0];
  }

  /** A dependency's own files, unread. Undefined if the range names neither a repository nor versions. */
  fetchFolder(name: string, range: string): string | undefined {
    const git = parseGitSpec(range);
    if (git) return findAskedFolder(this.#checkOut(git));
    if (!isRegistrySpec(`${name}@${range}`)) return undefined;
    this.tell(`Fetching ${name}@${range} with npm…`);
    return unpack(download(`${name}@${range || 'latest'}`, this.#reader.scratch()), this.#reader.scratch());
  }

  /** Asks each repository once. */
  listRefs(spec: GitSpec): Refs {
    const refs = this.#refs.get(spec.url) ?? listRefs(spec, this.#reader.scratch());
    this.#refs.set(spec.url, refs);
    return refs;
  }

  /** Once, however many harnesses it holds for. */
  tell(message: string): void {
    if (!this.#told.has(message)) this.#options.progress(message);
    this.#told.add(message);
  }

  close(): void {
    if (this.#scratch) discard(this.#scratch);
  }

  #once(key: string, open: () => Pack[]): Pack[] {
    const packs = this.#opened.get(key) ?? open();
    this.#opened.set(key, packs);
    return packs;
  }

  #byName(spec: string): Pack[] {
    if (spec === CANCEL_PACK && this.cancel) return [this.cancel];
    const [, name, range = '*'] = /^(@?[^@]*)(?:@(.*))?$/s.exec(spec) ?? [];
    const builtIn = this.builtIn.find((pack) => [pack.name, shortName(pack.name)].includes(name ?? ''));
    if (builtIn) {
      const isTag = /^[a-uwyz]/i.test(range);
      return !isTag && accepts(range, builtIn.version)
        ? [builtIn]
        : this.#fromRegistry(`${builtIn.name}@${range}`);
    }
    if (existsSync(spec)) return [];
    const meant = /[@/\\]/.test(spec) ? undefined : closest(spec, listFolder('.').filter(isFolder));
    if (meant && hasPack(meant))
      throw new Error(
        `There is no folder "${spec}". Did you mean ./${meant}? For the npm package, write ${spec}@latest.`,
      );
    return this.#fromRegistry(spec);
  }

  #fromRegistry(given: string): Pack[] {
    if (!isRegistrySpec(given))
      throw new Error(
        `There is no folder or tarball "${given}", and that is not an npm name. For a git repository, write github:OWNER/REPO or git+URL.`,
      );
    // Without a range, npm would take a folder of that name and run its `prepare` script.
    const spec = given.includes('@', 1) ? given : `${given}@latest`;
    return this.#once(spec, () => {
      this.tell(`Fetching ${given} with npm…`);
      return packsInTarball(download(spec, this.#reader.scratch()), spec, this.#reader);
    });
  }

  #checkOut(spec: GitSpec, pinned?: string, skipsSubmodules = false): Checkout {
    this.tell(`Fetching ${formatGitSpec(spec)} with git…`);
    return checkOut(spec, {
      refs: this.listRefs(spec),
      pinned,
      skipsSubmodules,
      scratch: this.#reader.scratch(),
      tell: (message) => this.tell(message),
    });
  }

  #fromGit(spec: GitSpec, pinned?: string, skipsSubmodules = false): Pack[] {
    const checkout = this.#checkOut(spec, pinned, skipsSubmodules);
    const packs = packsInCheckout(checkout, this.#reader);
    if (!checkout.hasSubmodules) return packs;
    // A lock of the second release has the hash of a pack without its submodules.
    const listEarlierReadings = (): Pack[] =>
      this.#once(`${formatGitSpec(spec)}\nwithout submodules`, () =>
        this.#fromGit(spec, checkout.commit, true),
      ).flatMap((earlier) => [earlier, ...(earlier.listEarlierReadings?.() ?? [])]);
    return packs.map((pack) => ({ ...pack, listEarlierReadings }));
  }
}
