import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { BundleManifest, CompiledSkill, PackManifest } from '@omk-skills/schema';
import { readKeywords } from './keywords.ts';
import type { Layer } from './layers.ts';
import { BUNDLE_PATHS, type KeywordIndex, skillPaths, splitCompiledSkill } from './layout.ts';

export interface Skill extends CompiledSkill {
  name: string;
  /** Its SKILL.md. */
  file: string;
  /** Its folder holds more than the skill's text. */
  hasFiles: boolean;
}

/** The skills installed in a conversation's bundles. */
export interface Catalog {
  keywords(): KeywordIndex['skills'];
  /** From the manifest, which is too large for a hook to read. */
  packs(): PackManifest[];
  /** By name or alias. */
  find(name: string): Skill | undefined;
  /** The name that an alias stands for. */
  canonical(name: string): string;
  /** The bundle that a skill comes from. */
  findLayer(name: string): Layer | undefined;
}

interface Entry {
  keyword: KeywordIndex['skills'][number];
  layer: Layer;
}

export function openCatalog(layers: Layer[]): Catalog {
  let known: Entry[] | undefined;
  const entries = (): Entry[] => (known ??= merge(layers));
  const resolve = (wanted: string): Entry | undefined =>
    entries().find(({ keyword }) => keyword.name === wanted) ??
    entries().find(({ keyword }) => keyword.aliases?.includes(wanted));
  return {
    keywords: () => entries().map(({ keyword }) => keyword),
    packs: () =>
      layers.flatMap((layer) =>
        readPacks(layer.dir).map((pack) => ({
          ...pack,
          skills: pack.skills.filter(({ name }) => resolve(name)?.layer === layer),
        })),
      ),
    canonical: (name) => resolve(name)?.keyword.name ?? name,
    find: (wanted) => {
      const entry = resolve(wanted);
      return entry && readSkill(entry.layer.dir, entry.keyword.name);
    },
    findLayer: (name) => (layers.length === 1 ? layers[0] : resolve(name)?.layer),
  };
}

/** A skill whose name an earlier layer has is left out, with its triggers. An alias that is taken goes alone. */
function merge(layers: Layer[]): Entry[] {
  return layers.reduce<Entry[]>((earlier, layer) => {
    const taken = new Set(earlier.flatMap(({ keyword }) => [keyword.name, ...(keyword.aliases ?? [])]));
    const isFree = (name: string): boolean => !taken.has(name);
    const added = readKeywords(layer.dir)
      .filter(({ name }) => isFree(name))
      .map((keyword) => ({ keyword: { ...keyword, aliases: keyword.aliases?.filter(isFree) }, layer }));
    return earlier.concat(added);
  }, []);
}

function readPacks(bundleDir: string): PackManifest[] {
  const { packs, borrowed = [] }: BundleManifest = JSON.parse(
    readFileSync(join(bundleDir, BUNDLE_PATHS.manifest), 'utf8'),
  );
  return [...packs, ...borrowed];
}

function readSkill(bundleDir: string, name: string): Skill {
  const file = join(bundleDir, skillPaths(name).markdown);
  const compiled = join(bundleDir, skillPaths(name).compiled);
  const hasFiles = readdirSync(dirname(file)).length > (existsSync(compiled) ? 2 : 1);
  if (existsSync(compiled)) return { ...JSON.parse(readFileSync(compiled, 'utf8')), name, file, hasFiles };
  const { body } = splitCompiledSkill(readFileSync(file, 'utf8'));
  return { format: 1, name, file, hasFiles, text: [body], sections: {}, pipeline: [], next: [] };
}
