import type { Adapter } from '@omk-skills/adapter-kit/build';
import type { PackSource, RoleSource, SkillSource } from '@omk-skills/compiler';
import type { ConfigFile } from '../config-file.ts';
import type { PluginParts } from './plugin-parts.ts';

export interface Member<Source> {
  pack: PackSource;
  /** Absent for one that could not be read, whose own errors have been reported. */
  source?: Source;
}

/** What a name may mean: the linted packs come first, then each of the others, read only when needed. */
export interface Directory<Source> {
  /** More than one when the name is ambiguous. */
  find(name: string): Member<Source>[];
  names(): string[];
}

export interface Project {
  packs: PackSource[];
  skills: SkillSource[];
  roles: RoleSource[];
  /** The harnesses that the skills have to work in. */
  adapters: Adapter[];
  /** Every harness, whose tools, keys and variables the skills may name. */
  knownAdapters: Adapter[];
  /** Where the packs were translated: the file that one of theirs was made of. */
  findSourceFile?(file: string): string;
  config?: ConfigFile;
  plugins: PluginParts;
  ruleIds: string[];
  skillDirectory: Directory<SkillSource>;
  roleDirectory: Directory<RoleSource>;
}

export type PackLoader = () => PackSource[];
type Index<Source> = Map<string, Member<Source>[]>;

export function createProject(
  packs: PackSource[],
  others: PackLoader[],
  given: Pick<Project, 'adapters' | 'config' | 'plugins' | 'ruleIds' | 'findSourceFile'> & {
    knownAdapters?: Adapter[];
  },
): Project {
  const loaders = [() => packs, ...others.map(once)];
  return {
    ...given,
    packs,
    skills: packs.flatMap(({ skills }) => skills),
    roles: packs.flatMap(({ roles }) => roles),
    knownAdapters: given.knownAdapters ?? given.adapters,
    skillDirectory: directory(loaders.map((load) => once(() => skillIndex(load())))),
    roleDirectory: directory(loaders.map((load) => once(() => roleIndex(load())))),
  };
}

/** The skill of that name, if there is just one and it could be read. */
export function onlySkill({ skillDirectory }: Project, name: string): SkillSource | undefined {
  const found = skillDirectory.find(name);
  return found.length === 1 ? found[0]?.source : undefined;
}

function directory<Source>(indexes: (() => Index<Source>)[]): Directory<Source> {
  return {
    find: (name) =>
      indexes
        .find((index) => index().has(name))?.()
        .get(name) ?? [],
    names: once(() => [...new Set(indexes.flatMap((index) => [...index().keys()]))]),
  };
}

function skillIndex(packs: PackSource[]): Index<SkillSource> {
  const by = (names: (skill: SkillSource) => string[]): Index<SkillSource> =>
    buildIndex(packs, ({ skills }) => skills, names);
  // Later entries win, so a name beats another skill's alias.
  return new Map([
    ...unreadable<SkillSource>(packs, 'skills'),
    ...by(({ frontmatter }) => frontmatter.aliases ?? []),
    ...by(({ frontmatter }) => [frontmatter.name]),
  ]);
}

function roleIndex(packs: PackSource[]): Index<RoleSource> {
  const named = buildIndex(
    packs,
    ({ roles }) => roles,
    ({ frontmatter }) => [frontmatter.name],
  );
  return new Map([...unreadable<RoleSource>(packs, 'roles'), ...named]);
}

function buildIndex<Source>(
  packs: PackSource[],
  sources: (pack: PackSource) => Source[],
  names: (source: Source) => string[],
): Index<Source> {
  const index: Index<Source> = new Map();
  for (const pack of packs) {
    for (const source of sources(pack)) {
      for (const name of new Set(names(source)))
        index.set(name, [...(index.get(name) ?? []), { pack, source }]);
    }
  }
  return index;
}

function unreadable<Source>(packs: PackSource[], kind: 'skills' | 'roles'): Index<Source> {
  return new Map(packs.flatMap((pack) => pack.unreadable[kind].map((name) => [name, [{ pack }]])));
}

function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}
