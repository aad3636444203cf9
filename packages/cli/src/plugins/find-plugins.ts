// Tells which folders the importer has to read: all that is more than skills and roles.
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { PackReading, PackSource } from '@omk-skills/compiler';
import { readText } from '@omk-skills/compiler/files';
import { findHomePaths, type PackLayout, type Plugin } from '@omk-skills/compiler/survey';
import { PACK_KEYWORD } from '@omk-skills/lint/files';
import { isInside } from '@omk-skills/project';

export interface PluginFolder {
  dir: string;
  /** What the compiler alone makes of it. */
  packs: PackSource[];
  layouts: PackLayout[];
  /** The folders of other packs, inside it. */
  nested: string[];
  manifests: string[];
  /** Its own skills and roles stay as they are, since it was written for this tool, or is just a folder of skills. */
  isPack: boolean;
  /** The skills that are translated all the same, by their files. */
  exceptions: string[];
}

interface Found {
  pack: PackSource;
  layout: PackLayout;
}

export function findPluginFolders({ packs, layouts, surveys }: PackReading): PluginFolder[] {
  const all = packs.map((pack, index) => ({ pack, layout: layouts[index] as PackLayout }));
  return surveys.flatMap((survey): PluginFolder[] => {
    const found = all.filter(({ layout }) => layout.survey?.root === survey.root);
    const listManifests = (dir: string): string[] =>
      survey.manifests.map(({ file }) => join(survey.root, file)).filter((file) => isInside(dir, file));
    // A marketplace is one pack, so that its plugins' names are settled together.
    const isMarketplace = survey.manifests.some(({ kind, dir }) => kind === 'marketplace' && dir === '.');
    if (isMarketplace && found.length > 1 && !found.some(isWrittenForUs))
      return [
        {
          dir: survey.root,
          packs: found.map(({ pack }) => pack),
          layouts: found.map(({ layout }) => layout),
          nested: [],
          manifests: listManifests(survey.root),
          isPack: false,
          exceptions: [],
        },
      ];

    const dirs = found.map(({ pack }) => pack.dir);
    return found.flatMap((one) => {
      const share = findShareToTranslate(one);
      if (!share) return [];
      return {
        dir: one.pack.dir,
        packs: [one.pack],
        layouts: [one.layout],
        nested: dirs.filter((dir) => dir !== one.pack.dir && isInside(one.pack.dir, dir)),
        manifests: listManifests(one.pack.dir),
        ...share,
      };
    });
  });
}

/** Undefined where the compiler alone will do. */
function findShareToTranslate(found: Found): Pick<PluginFolder, 'isPack' | 'exceptions'> | undefined {
  const { plugins, packageJson } = found.layout;
  if (plugins.some(({ commands, agents }) => commands.length + agents.length > 0))
    return { isPack: isWrittenForUs(found), exceptions: [] };
  if (plugins.some(({ declarations }) => declarations.length > 0)) {
    const isPack = isWrittenForUs(found);
    // Of a pack's own manifest, only the name and the version are wanted.
    return packageJson && isPack ? undefined : { isPack, exceptions: [] };
  }
  const exceptions = plugins.flatMap((plugin) => listSkillsLeadingIntoHome(plugin, found));
  return exceptions.length > 0 && !isWrittenForUs(found) ? { isPack: true, exceptions } : undefined;
}

/** The skills that find their own files by a path into one harness's home. */
function listSkillsLeadingIntoHome({ dir }: Plugin, { pack, layout }: Found): string[] {
  const exists = (path: string): boolean => layout.survey?.paths.includes(posix.join(dir, path)) === true;
  return pack.skills
    .filter(({ text }) => findHomePaths(text, exists).some(({ inSource }) => inSource))
    .map(({ file }) => file);
}

function isWrittenForUs({ pack, layout }: Found): boolean {
  const hasWorkflow = ({ file }: { file: string }): boolean =>
    /^workflow:\s*(?:\{|\n\s+\w+:)/m.test(readText(file, []) ?? '');
  return (
    (pack.packageJson !== undefined && readFileSync(pack.packageJson, 'utf8').includes(PACK_KEYWORD)) ||
    Object.keys(pack.dependencies).some((name) => name.startsWith('@omk-skills/')) ||
    [...pack.skills, ...pack.roles].some(({ body }) => body.references.length + body.partials.length > 0) ||
    // From the text, so that a workflow with errors counts too.
    layout.skills.some(hasWorkflow)
  );
}
