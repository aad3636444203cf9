import { readFileSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { type OutputFile, sha256 } from '@omk-skills/adapter-kit/build';
import { skillPaths } from '@omk-skills/bundle';
import { routeTo } from '@omk-skills/project';
import type { RoleFrontmatter, SkillFrontmatter } from '@omk-skills/schema';
import { createError, type Diagnostic, FILE_START } from '../diagnostic.ts';
import type { PackSource, RoleSource, SkillSource } from '../source.ts';
import { type Partials, parseTemplate } from '../template/parse.ts';
import { readCode } from './code/read-code.ts';
import { type Reading, readDocument } from './document.ts';
import { resolveFolderNames } from './folder-names.ts';
import { checkRoleKeys, checkSkillKeys } from './keys.ts';
import { isSizeOfPointer, readLfsPointer } from './lfs-pointer.ts';
import { findPacks, type PackLayout } from './pack-layout.ts';
import { findPhaseSections, spansAround } from './phase-sections.ts';
import { readText } from './read-text.ts';
import { readOrReuse } from './reuse.ts';
import { prefixSharedNames } from './shared-names.ts';
import { referToFile } from './support-file.ts';
import type { FolderSurvey } from './survey-folder.ts';

export interface PackReading {
  packs: PackSource[];
  /** The files that the packs were read from. */
  layouts: PackLayout[];
  diagnostics: Diagnostic[];
  surveys: FolderSurvey[];
}

/** Reads every pack under the folders, or just the files named. A file that cannot be understood is reported and left out. */
export function readPacks(paths: string[]): PackReading {
  const diagnostics: Diagnostic[] = [];
  const surveys: FolderSurvey[] = [];
  const layouts = findPacks(
    paths.map((path) => resolve(path)),
    diagnostics,
    surveys,
  );
  const read = layouts.map((layout) => readPack(layout, diagnostics));
  const packs = prefixSharedNames(read, layouts, diagnostics).map((pack, index) => ({
    ...pack,
    code: readCode(pack, layouts.slice(index, index + 1), pack.skills, diagnostics),
    skills: resolveFolderNames(pack.skills),
  }));
  return { packs, layouts, diagnostics, surveys };
}

function readPack(layout: PackLayout, diagnostics: Diagnostic[]): PackSource {
  const partials: Partials = new Map();
  for (const [name, file] of layout.partials)
    partials.set(name, { file, text: readText(file, diagnostics) ?? '' });
  const context = sha256(JSON.stringify([...partials]));
  const pack: PackSource = {
    ...readIdentity(layout, diagnostics),
    dir: layout.dir,
    packageJson: layout.packageJson,
    skills: [],
    roles: [],
    partials,
    unreadable: { skills: [], roles: [] },
  };
  for (const { file, supportFiles } of layout.skills) {
    const skill = readOrReuse([file, ...supportFiles], context, diagnostics, (found) =>
      readSkill(file, supportFiles, partials, found),
    );
    if (skill?.usable) pack.skills.push(skill.source);
    else pack.unreadable.skills.push(...new Set([basename(dirname(file)), ...listOwnName(skill?.source)]));
  }
  for (const file of layout.roles) {
    const role = readOrReuse([file], context, diagnostics, (found) => readRole(file, partials, found));
    if (role?.usable) pack.roles.push(role.source);
    else pack.unreadable.roles.push(...new Set([basename(file, '.md'), ...listOwnName(role?.source)]));
  }
  return pack;
}

function listOwnName(source: SkillSource | RoleSource | undefined): string[] {
  const name: unknown = source?.frontmatter.name;
  return typeof name === 'string' ? [name] : [];
}

function readIdentity(
  { dir, packageJson }: PackLayout,
  diagnostics: Diagnostic[],
): Pick<PackSource, 'name' | 'version' | 'dependencies'> {
  const unnamed = { name: basename(dir), version: '0.0.0', dependencies: {} };
  if (!packageJson) return unnamed;
  try {
    const {
      name = unnamed.name,
      version = unnamed.version,
      dependencies = {},
    } = JSON.parse(readText(packageJson, diagnostics) ?? '{}');
    if (![name, version, ...Object.values(dependencies)].every((value) => typeof value === 'string'))
      throw new Error('its name, its version and each dependency must be text');
    const identity = { name: name.trim() || unnamed.name, version: version.trim() || unnamed.version };
    if (/\p{Cc}/u.test(identity.name + identity.version))
      throw new Error('its name or its version holds a line break, a tab or another control character');
    return { ...identity, dependencies };
  } catch (error) {
    diagnostics.push(
      createError(
        packageJson,
        FILE_START,
        'package-json',
        `This package.json cannot be read: ${(error as Error).message}.`,
      ),
    );
    return unnamed;
  }
}

function readSkill(
  file: string,
  supportFiles: string[],
  partials: Partials,
  diagnostics: Diagnostic[],
): Reading<SkillSource> | undefined {
  const { source: document, usable = false } =
    readDocument<SkillFrontmatter>(file, checkSkillKeys, diagnostics) ?? {};
  if (!document) return undefined;
  const sections = document.frontmatter.workflow ? findPhaseSections(document) : [];
  const main = spansAround({ start: document.bodyOffset, end: document.text.length }, sections);
  const skill: SkillSource = {
    ...document,
    body: parseTemplate(document, main, partials, diagnostics),
    sections: sections.map((span) => ({
      phase: span.phase,
      offset: span.start,
      end: span.end,
      body: parseTemplate(document, [span], partials, diagnostics),
    })),
    supportFiles: supportFiles.map((support) => readSupportFile(dirname(file), support, diagnostics)),
  };
  return { source: skill, usable };
}

function readSupportFile(skillDir: string, file: string, diagnostics: Diagnostic[]): OutputFile {
  const path = routeTo(skillDir, file);
  const { compiled, verbatim, markdown } = skillPaths('any');
  if ([compiled, verbatim, markdown].some((ours) => basename(ours).toLowerCase() === path.toLowerCase())) {
    diagnostics.push(
      createError(
        file,
        FILE_START,
        'reserved-file',
        `The compiler writes its own ${path} here.`,
        'Rename the file.',
      ),
    );
  }
  const { size } = statSync(file);
  if (isSizeOfPointer(size) && readLfsPointer(readFileSync(file)))
    diagnostics.push(
      createError(file, FILE_START, 'lfs-pointer', `${path} is a Git LFS pointer, and not the file itself.`),
    );
  return referToFile(path, file);
}

function readRole(
  file: string,
  partials: Partials,
  diagnostics: Diagnostic[],
): Reading<RoleSource> | undefined {
  const { source: document, usable = false } =
    readDocument<RoleFrontmatter>(file, checkRoleKeys, diagnostics) ?? {};
  if (!document) return undefined;
  const body = parseTemplate(
    document,
    [{ start: document.bodyOffset, end: document.text.length }],
    partials,
    diagnostics,
  );
  return { source: { ...document, body }, usable };
}
