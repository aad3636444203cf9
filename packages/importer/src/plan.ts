import { type Adapter, jsonFile, type OutputFile } from '@omk-skills/adapter-kit/build';
import type { PackSource } from '@omk-skills/compiler';
import { findPosition } from '@omk-skills/compiler/diagnostics';
import { survey } from '@omk-skills/compiler/survey';
import { toolNames } from '@omk-skills/compiler/syntax';
import { planFileLocations } from './carry/places.ts';
import { type Collection, resolve } from './collection.ts';
import { type Converted, convert } from './convert.ts';
import { findEntries, markOwnEntries } from './find/entries.ts';
import { readIdentity, readJson } from './find/identity.ts';
import { leftBehind } from './find/left-behind.ts';
import { reportBrokenPaths } from './find/mentions.ts';
import { pluginsElsewhere } from './find/offer.ts';
import { likelySources } from './likely-sources.ts';
import { mapSpellings, nameEntries } from './names.ts';
import type { InputFile, Kind, NamedEntry, Note, Report } from './types.ts';

export interface ImportOptions {
  /** The name of the imported folder. */
  rootName: string;
  /** For a collection that has no manifest to name it. */
  packName: string;
  adapters: Adapter[];
  /** Packs that the new one may depend on, for a pipeline that leads out of the collection. */
  knownPacks: PackSource[];
  /** The input is a pack already. Only its commands and agents are converted, and they may refer to the rest. */
  isPack?: boolean;
  /** The skills of such a pack that are converted too, by their paths. */
  exceptions?: string[];
  /** The files that the caller carries over: those of the servers, hooks and instructions. */
  taken?: string[];
}

export interface ImportPlan {
  /** `source` is the path that a file had in the input. */
  files: (OutputFile & { source?: string })[];
  /** Its skills and roles. `source` is in the input, and `path` in the pack. */
  entries: {
    kind: Kind;
    name: string;
    source: string;
    path: string;
    plugin?: string;
    included: Converted['included'];
  }[];
  /** Whether the input itself names the pack. */
  isNamed: boolean;
  counts: Record<'skill' | 'command' | 'role' | 'lifted', number>;
  notes: Note[];
}

const LICENCE = /^(licen[cs]e|notice|copying)[^/]*$/i;
const PARTIAL = /^partials\/[^/]+\.md$/;

/** The pack that the files become. Nothing is written. */
export function planImport(input: InputFile[], options: ImportOptions): ImportPlan {
  const { adapters, knownPacks, rootName } = options;
  const notes: Note[] = [];
  const placeholders = [
    ...new Set(adapters.flatMap(({ capabilities }) => capabilities.argumentsPlaceholder ?? [])),
  ];
  const byPath = new Map(input.map((file) => [file.path, file]));
  const jsonAt = (path: string): unknown => {
    const file = byPath.get(path);
    return file && readJson(file);
  };
  const surveyed = survey([...byPath.keys()], jsonAt);
  const pluginNames = surveyed.plugins.map(({ name }) => name);
  const identity = readIdentity(input, surveyed, options.packName);
  const found = findEntries(input, surveyed, rootName, placeholders, notes);
  const { named, copies } = nameEntries(
    options.isPack ? markOwnEntries(found, surveyed, options.exceptions) : found,
    notes,
  );
  for (const { path, garbled = [] } of named)
    for (const { line, message } of garbled) notes.push({ kind: 'changed', path, line, message });
  const places = planFileLocations(
    input,
    named,
    surveyed.plugins.map(({ dir }) => dir),
  );
  const collection: Collection = {
    adapters,
    placeholders,
    tools: toolNames(
      likelySources(
        named.map(({ text }) => text),
        adapters,
      ),
    ),
    skills: mapSpellings(named.filter(({ kind }) => kind !== 'role')),
    roles: mapSpellings(named.filter(({ kind }) => kind === 'role')),
    namespaces: new Set([...identity.namespaces, ...pluginNames, rootName]),
  };

  const needed = new Set(knownPacks.filter(({ name }) => identity.dependencies.includes(name)));
  const findSkill = (spelling: string): string | undefined => {
    const own = resolve(spelling, collection.skills, collection.namespaces);
    if (own || named.some(({ kind, name }) => kind !== 'role' && name === spelling)) return own ?? spelling;
    const pack = knownPacks.find(({ skills }) =>
      skills.some(({ frontmatter: { name, aliases = [] } }) => [name, ...aliases].includes(spelling)),
    );
    if (pack) needed.add(pack);
    return pack && spelling;
  };
  const reporter =
    ({ path, text }: NamedEntry): Report =>
    (kind, message, offset) => {
      notes.push({
        kind,
        path,
        line: offset === undefined ? undefined : findPosition(text, offset).line,
        message,
      });
    };
  const converted = named
    .filter(({ isOwn }) => !isOwn)
    .map((entry) => ({
      entry,
      ...convert(entry, collection, places, findSkill, reporter(entry)),
    }));

  const copied = input
    .filter(({ path }) => LICENCE.test(path) || PARTIAL.test(path))
    .map(({ path, read }) => ({
      source: path,
      path: LICENCE.test(path) ? licencePath(path, named) : path,
      contents: read(),
    }));
  const files = [...converted.flatMap((one) => one.files), ...copied];

  const paths = {
    before: new Set(byPath.keys()),
    after: new Set(files.map(({ path }) => path)),
  };
  for (const { entry, path, alive } of converted)
    reportBrokenPaths(entry, path, paths, alive, reporter(entry));

  const taken = new Set([
    ...files.map(({ source }) => source),
    ...copies.flatMap((copy) => [copy, ...copy.supportFiles].map(({ path }) => path)),
    ...notes.map(({ path }) => path),
    ...identity.paths,
    ...converted.flatMap(({ included }) => included.paths),
    ...(options.taken ?? []),
  ]);
  const dependencies = [...needed].map(({ name, version }) => [name, `>=${version}`]);
  const packageJson = jsonFile('package.json', {
    ...identity.packageJson,
    keywords: ['omk-skills-pack'],
    dependencies: dependencies.length > 0 ? Object.fromEntries(dependencies) : undefined,
  });
  const count = (kind: string): number => named.filter((entry) => entry.kind === kind).length;
  return {
    files: [packageJson, ...files],
    entries: converted.map(({ entry: { kind, name, path: source, plugin }, path, included }) => ({
      included,
      kind,
      name,
      source,
      path,
      plugin,
    })),
    isNamed: identity.isNamed,
    counts: {
      skill: count('skill'),
      command: count('command'),
      role: count('role'),
      lifted: converted.reduce((sum, { lifted }) => sum + lifted, 0),
    },
    notes: [
      ...notes,
      ...pluginsElsewhere(surveyed, jsonAt, pluginNames),
      ...(options.isPack ? [] : leftBehind(input, taken, surveyed)),
    ],
  };
}

/** Where case does not count, LICENSE and the folder of a skill named `license` would be one path. */
function licencePath(path: string, entries: NamedEntry[]): string {
  return entries.some(({ name }) => name === path.toLowerCase()) ? `${path}.txt` : path;
}
