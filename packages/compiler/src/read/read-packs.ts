import { readFileSync, statSync } from 'node:fs';
import { basename, dirname, relative, resolve, sep } from 'node:path';
import { skillPaths } from '@omk-skills/schema';
import { validateRole, validateSkill } from '@omk-skills/schema/validators';
import { type Diagnostic, errorAt, FILE_START } from '../diagnostic.ts';
import type { OutputFile } from '../output-file.ts';
import type { PackSource, RoleSource, SkillSource } from '../source.ts';
import { type Partials, parseTemplate } from '../template/parse.ts';
import { readDocument, readText } from './document.ts';
import { findPacks, type PackLayout } from './pack-layout.ts';
import { findPhaseSections, spansAround } from './phase-sections.ts';

/** Reads every pack under the folders. A file with an error is reported and left out; nothing throws. */
export function readPacks(dirs: string[]): { packs: PackSource[]; diagnostics: Diagnostic[] } {
  const diagnostics: Diagnostic[] = [];
  const layouts = dirs.flatMap((dir) => findPacks(resolve(dir), diagnostics));
  const distinct = [...new Map(layouts.map((layout) => [layout.dir, layout])).values()];
  return { packs: distinct.map((layout) => readPack(layout, diagnostics)), diagnostics };
}

function readPack(layout: PackLayout, diagnostics: Diagnostic[]): PackSource {
  const partials: Partials = new Map();
  for (const [name, file] of layout.partials)
    partials.set(name, { file, text: readText(file, diagnostics) ?? '' });
  const pack: PackSource = {
    ...readIdentity(layout, diagnostics),
    dir: layout.dir,
    packageJson: layout.packageJson,
    skills: [],
    roles: [],
    unreadable: { skills: [], roles: [] },
  };
  for (const { file, supportFiles } of layout.skills) {
    const skill = readSkill(file, supportFiles, partials, diagnostics);
    if (skill) pack.skills.push(skill);
    else pack.unreadable.skills.push(basename(dirname(file)));
  }
  for (const file of layout.roles) {
    const role = readRole(file, partials, diagnostics);
    if (role) pack.roles.push(role);
    else pack.unreadable.roles.push(basename(file, '.md'));
  }
  return pack;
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
    if ([name, version, ...Object.values(dependencies)].every((value) => typeof value === 'string'))
      return { name, version, dependencies };
    throw new Error('its name, its version and each dependency must be text');
  } catch (error) {
    diagnostics.push(
      errorAt(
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
): SkillSource | undefined {
  const { document, valid } = readDocument(file, validateSkill, diagnostics) ?? {};
  if (!document) return undefined;
  const sections = document.frontmatter.workflow ? findPhaseSections(document) : [];
  const main = spansAround({ start: document.bodyOffset, end: document.text.length }, sections);
  const skill: SkillSource = {
    ...document,
    body: parseTemplate(document, main, partials, diagnostics),
    sections: sections.map((span) => ({
      phase: span.phase,
      offset: span.start,
      body: parseTemplate(document, [span], partials, diagnostics),
    })),
    supportFiles: supportFiles.map((support) => readSupportFile(dirname(file), support, diagnostics)),
  };
  return valid ? skill : undefined;
}

function readSupportFile(skillDir: string, file: string, diagnostics: Diagnostic[]): OutputFile {
  const path = relative(skillDir, file).replaceAll(sep, '/');
  const { compiled, verbatim } = skillPaths('any');
  if ([compiled, verbatim].some((ours) => basename(ours) === path.toLowerCase())) {
    diagnostics.push(
      errorAt(
        file,
        FILE_START,
        'reserved-file',
        `The compiler writes its own ${path} here.`,
        'Rename the file.',
      ),
    );
  }
  return { path, contents: readFileSync(file), executable: (statSync(file).mode & 0o111) !== 0 };
}

function readRole(file: string, partials: Partials, diagnostics: Diagnostic[]): RoleSource | undefined {
  const { document, valid } = readDocument(file, validateRole, diagnostics) ?? {};
  if (!document) return undefined;
  const body = parseTemplate(
    document,
    [{ start: document.bodyOffset, end: document.text.length }],
    partials,
    diagnostics,
  );
  return valid ? { ...document, body } : undefined;
}
