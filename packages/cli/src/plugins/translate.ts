// Reads a plugin for `install`, `build` and `lint`: the importer writes it as a pack, into a temporary folder.
import { mkdtempSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { type PackReading, type PackSource, readCode, readPacks } from '@omk-skills/compiler';
import type { Diagnostic } from '@omk-skills/compiler/diagnostics';
import { type ImportPlan, type Note, planImport } from '@omk-skills/importer';
import type { LintOptions, TranslatedReading } from '@omk-skills/lint';
import { isInside, routeTo } from '@omk-skills/project';
import { discard, removeTree } from '@omk-skills/project/file-changes';
import { readInput } from '../import/read-input.ts';
import { writePack } from '../import/write-pack.ts';
import { findPluginFolders, type PluginFolder } from './find-plugins.ts';
import { type SourceFile, traceToSource } from './trace.ts';

interface Translated {
  pack: PackSource;
  /** From each skill's and role's new file to the one that it was made of. */
  sources: Map<string, SourceFile>;
}

export function translatePlugins(reading: PackReading, options: LintOptions): TranslatedReading | undefined {
  const folders = findPluginFolders(reading);
  if (folders.length === 0) return undefined;
  const translated = folders.map((folder) => translate(folder, options));
  const sources = new Map(translated.flatMap((one) => [...one.sources]));
  const replaced = new Set(Array.from(sources.values(), ({ file }) => file));
  const packs = reading.packs.flatMap((pack) => {
    const index = folders.findIndex((folder) => folder.packs.includes(pack));
    if (index < 0) return [pack];
    return folders[index]?.packs[0] === pack ? (translated[index]?.pack ?? []) : [];
  });
  return {
    packs,
    // The importer has put these right. A skill that it could not read either is still an error.
    diagnostics: reading.diagnostics.filter(({ file }) => !replaced.has(file)),
    findSourceFile: (file) => sources.get(file)?.file ?? file,
    traceToSource: (finding) => traceToSource(finding, sources.get(finding.file)),
  };
}

function translate(folder: PluginFolder, options: LintOptions): Translated {
  const { dir, nested, manifests, isPack, exceptions } = folder;
  const fromDir = (file: string): string => routeTo(dir, file);
  const input = readInput(dir).files.filter(
    ({ path }) => !nested.some((other) => isInside(other, join(dir, path))),
  );
  const plan = planImport(input, {
    rootName: basename(dir),
    packName: basename(dir),
    adapters: options.knownAdapters ?? options.adapters,
    knownPacks: readPacks(options.libraries).packs,
    isPack,
    exceptions: exceptions.map(fromDir),
    taken: folder.packs.flatMap(({ code }) => code?.sourceFiles ?? []).map(fromDir),
  });
  const out = makeScratchFolder(dir);
  const notes = [...plan.notes];
  const errors = writePack(plan, out, notes, {
    ...options,
    libraries: [...(isPack ? [dir] : []), ...options.libraries],
  });
  const entries = plan.entries.filter((entry) => !removeIfBroken(entry, out, errors, notes));
  const [own] = folder.packs as [PackSource];
  const [imported] = readPacks([out]).packs;
  const { name, version, dependencies = {} } = JSON.parse(String(plan.files[0]?.contents));

  const isImported = (skill: string): boolean =>
    entries.some((entry) => entry.name === skill || basename(dirname(entry.source)) === skill);
  const unreadable = folder.packs
    .flatMap((pack) => pack.unreadable.skills)
    .filter((skill) => !isImported(skill));
  const pack: PackSource = isPack
    ? { ...own, ...(own.packageJson ? {} : plan.isNamed ? { name, version } : { version }) }
    : {
        ...own,
        name: plan.isNamed ? name : basename(dir),
        version,
        dependencies,
        dir,
        skills: [],
        roles: [],
        unreadable: { skills: unreadable, roles: [] },
      };
  const sources = new Map(
    entries.map(({ path, source, included }) => [
      join(out, path),
      { file: join(dir, source), addedLines: included.lines },
    ]),
  );
  const replaced = new Set(plan.entries.map(({ source }) => join(dir, source)));
  const skills = [...pack.skills.filter(({ file }) => !replaced.has(file)), ...(imported?.skills ?? [])];
  // A skill's hooks name their scripts by where those were before the import.
  const hooked = skills.map(({ file, frontmatter }) => ({
    file: sources.get(file)?.file ?? file,
    frontmatter,
  }));
  return {
    sources,
    pack: {
      ...pack,
      skills,
      code: readCode(pack, folder.layouts, hooked, []),
      roles: [...pack.roles, ...(imported?.roles ?? [])],
      translation: {
        isNamed: plan.isNamed,
        files: [
          ...manifests,
          ...entries.flatMap(({ included }) => included.paths.map((path) => join(dir, path))),
          ...plan.files.flatMap(({ source }) => (source ? join(dir, source) : [])),
        ],
        commands: entries.filter(({ kind }) => kind === 'command').map((entry) => entry.name),
        plugins: groupByPlugin(entries),
        notes,
        untranslated: folder.packs,
      },
    },
  };
}

/** One command or agent that cannot be built does not cost the user the rest. */
function removeIfBroken(
  { kind, path, source }: ImportPlan['entries'][number],
  out: string,
  errors: Diagnostic[],
  notes: Note[],
): boolean {
  const place = join(out, kind === 'role' ? path : dirname(path));
  const error = errors.find(({ file }) => isInside(place, file));
  if (!error) return false;
  removeTree(place);
  notes.push({ kind: 'failed', path: source, message: error.message });
  return true;
}

function groupByPlugin(entries: ImportPlan['entries']): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const { plugin, name } of entries)
    if (plugin) groups.set(plugin, [...(groups.get(plugin) ?? []), name]);
  return groups;
}

const scratchFolders = new Map<string, string>();

/** A pack reads its files only when they are needed, so the folder lasts until the plugin is read again, or we exit. */
function makeScratchFolder(pluginDir: string): string {
  if (scratchFolders.size === 0)
    process.once('exit', () => {
      for (const dir of scratchFolders.values()) discard(dir);
    });
  const former = scratchFolders.get(pluginDir);
  if (former) discard(former);
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'omk-plugin-')));
  scratchFolders.set(pluginDir, dir);
  return dir;
}
