import { basename, dirname } from 'node:path';
import type { Adapter } from '@omk-skills/adapter-kit/build';
import { getValue, peekConfig } from '@omk-skills/adapter-kit/install';
import { type CompiledPack, compilePack, type PackSource } from '@omk-skills/compiler';
import { asName } from '@omk-skills/compiler/diagnostics';
import { filterPack, keepSkillCode, renameInPack, selectWithNeeds } from '@omk-skills/compiler/edit';
import type { PackOrigin } from '@omk-skills/schema';
import { listSourceParts, type Part } from './parts.ts';
import { contentHash, listSourceFiles } from './source-files.ts';

/** What the user chose for a pack's names. */
export interface Edits {
  rename: Map<string, string>;
  skip: string[];
  /** Without it, the whole pack. */
  only?: string[];
}

/** A pack that could be installed, wherever it came from. */
export interface Pack {
  name: string;
  version: string;
  dependencies: Record<string, string>;
  /** What gets it again. A path is absolute. */
  source: string;
  commit?: string;
  /** The tag that a range of versions chose. */
  tag?: string;
  /** Where only a folder gave it its name: what to call it if another pack has that one. */
  longerName?: string;
  /** It is a build, and so may be of a source that is installed already. */
  isBuild?: boolean;
  /** The importer read it. An earlier release may have installed its skills alone, under another name. */
  isPlugin?: boolean;
  /** What the first two releases made of its source, for a lock that one of them wrote. */
  listEarlierReadings?(): Pack[];
  /** Of its skills, aliases and roles. */
  names: string[];
  parts: Part[];
  hash(): string;
  compiledFor(adapter: Adapter, edits: Edits): CompiledPack;
  /** True of a build that was not made for this harness, and came without its source. */
  lacks?(adapter: Adapter): boolean;
  /** The packs that a `file:` or `workspace:` dependency leads to, if it leads anywhere. */
  neighbours?(name: string, range: string): Pack[] | undefined;
}

/** A pack for one harness. One that an earlier release installed has no origin. */
export interface HeldPack extends CompiledPack {
  origin?: PackOrigin;
}

export function fromSource(pack: PackSource, source: string): Pack {
  const { name, version, dependencies, dir, packageJson, skills, roles, unreadable, translation } = pack;
  const isNamed =
    translation?.isNamed || (packageJson && getValue(peekConfig(packageJson), ['name']) !== undefined);
  let hash: string | undefined;
  return {
    name,
    version,
    dependencies,
    source,
    longerName: isNamed ? undefined : longerName(dirname(dir), name),
    isPlugin: translation !== undefined,
    listEarlierReadings: () =>
      (translation?.untranslated ?? [pack])
        .map(keepSkillCode)
        // A program's dependencies were left out.
        .flatMap((earlier) => [earlier, { ...earlier, dependencies: {} }])
        .map((earlier) => fromSource(earlier, source)),
    names: [
      ...skills.flatMap(({ frontmatter }) => [frontmatter.name, ...(frontmatter.aliases ?? [])]),
      ...roles.map(({ frontmatter }) => frontmatter.name),
      ...unreadable.skills,
      ...unreadable.roles,
    ],
    parts: listSourceParts(pack),
    hash: () => (hash ??= contentHash(dir, listSourceFiles(pack), { version, dependencies })),
    compiledFor: (adapter, edits) =>
      compilePack(renameInPack(select(pack, edits), edits.rename, adapter), adapter),
  };
}

export const longerName = (above: string, name: string): string =>
  asName(`${basename(above)} ${name}`) || name;

function select(whole: PackSource, { only, skip }: Edits): PackSource {
  const chosen = only ? selectWithNeeds(whole, only) : whole;
  const pack = skip.length > 0 ? filterPack(chosen, (name) => !skip.includes(name)) : chosen;
  const [broken] = [...pack.unreadable.skills, ...pack.unreadable.roles];
  if (broken)
    throw new Error(`"${broken}" in ${pack.name} has errors. Lint it to see them, or pass --skip ${broken}.`);
  return pack;
}

/** `core` for `@omk-skills/core`. */
export function shortName(name: string): string {
  return name.replace(/^@[^/]+\//, '');
}

/** A pack or a skill may be called `constructor`. */
export function getOwn<Value>(record: Record<string, Value> | undefined, key: string): Value | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}
