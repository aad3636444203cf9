import type { Adapter, PluginAbout } from '@omk-skills/adapter-kit/build';
import { jsonFile, type OutputFile } from '@omk-skills/adapter-kit/build';
import { BUNDLE_PATHS, formatCues, type KeywordIndex, MAIN_PLUGIN, skillPaths } from '@omk-skills/bundle';
import type { BundleManifest, CompiledSkill, PackManifest, Workflow } from '@omk-skills/schema';
import { hashFile } from '../file-hash.ts';
import { remember } from '../remember.ts';
import type { CompiledPack } from '../render/pack.ts';
import { addPackCode, joinPackCode } from './pack-code.ts';
import { buildStateSchema } from './state-schema.ts';
import { sumVersions } from './version.ts';

/** The prebuilt runtime for one harness. It always comes from this tool, never from a pack. */
export interface Runtime {
  version: string;
  files: OutputFile[];
}

export interface Bundle {
  manifest: BundleManifest;
  /** All of them, bundle.json too, sorted by path. */
  files: OutputFile[];
}

interface BundleOptions {
  borrowed?: CompiledPack[];
  name?: string;
  about?: PluginAbout;
}

const OUR_ABOUT: PluginAbout = { description: 'Workflows that code enforces, compiled by omk-skills.' };

/** Joins packs, whose names must not clash, into the one plugin that a harness loads. */
export function assembleBundle(
  packs: CompiledPack[],
  adapter: Adapter,
  runtime: Runtime,
  { borrowed = [], name = MAIN_PLUGIN, about = OUR_ABOUT }: BundleOptions = {},
): Bundle {
  const [own, others] = [listManifests(packs), listManifests(borrowed)];
  const manifests = [...own, ...others];
  const packFiles = [...packs, ...borrowed].flatMap(({ files }) => files);
  const keywords: KeywordIndex = {
    format: 1,
    skills: manifests.flatMap(({ skills }) => skills).map(({ description: _, ...keyword }) => keyword),
  };
  const code = joinPackCode(manifests);
  const files = [
    ...packFiles,
    ...addPackCode(runtime.files, code, adapter),
    ...adapter.emitGlue({
      name,
      version: sumVersions(own),
      about,
      roles: manifests.flatMap(({ roles }) => roles),
      code,
    }),
    { path: BUNDLE_PATHS.keywords, contents: `${JSON.stringify(keywords)}\n` },
    { path: BUNDLE_PATHS.pluginName, contents: name },
    { path: BUNDLE_PATHS.cues, contents: formatCues(keywords.skills) },
    jsonFile(BUNDLE_PATHS.stateSchema, buildStateSchema(listWorkflows(keywords, packFiles))),
  ].sort(byPath);
  const manifest: BundleManifest = {
    format: 1,
    harness: adapter.id,
    generator: runtime.version,
    plugin: name === MAIN_PLUGIN ? undefined : name,
    packs: own,
    borrowed: others.length > 0 ? others : undefined,
    files: Object.fromEntries(files.map((file) => [file.path, hashFile(file)])),
  };
  return { manifest, files: [...files, jsonFile(BUNDLE_PATHS.manifest, manifest)].sort(byPath) };
}

const listManifests = (packs: CompiledPack[]): PackManifest[] =>
  packs.map(({ manifest }) => manifest).sort((a, b) => compare(a.name, b.name));

const parseWorkflow = remember(({ contents }: OutputFile) => {
  const json = typeof contents === 'string' ? contents : Buffer.from(contents).toString();
  // Most skills have none, and parsing all their text to find that out is slow.
  return json.includes('"workflow"') ? (JSON.parse(json) as CompiledSkill).workflow : undefined;
});

function listWorkflows({ skills }: KeywordIndex, files: OutputFile[]): [string, Workflow][] {
  const byPath = new Map(files.map((file) => [file.path, file]));
  return skills.flatMap(({ name }): [string, Workflow][] => {
    const file = byPath.get(skillPaths(name).compiled);
    const workflow = file && parseWorkflow(file);
    return workflow ? [[name, workflow]] : [];
  });
}

// Not localeCompare: a bundle has the same bytes on every machine.
const compare = (a: string, b: string): number => Number(a > b) - Number(a < b);
const byPath = (a: OutputFile, b: OutputFile): number => compare(a.path, b.path);
