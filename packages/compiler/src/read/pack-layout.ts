import { realpathSync, statSync } from 'node:fs';
import { basename, dirname, extname } from 'node:path';
import type { Diagnostic } from '../diagnostic.ts';
import { type FoundFile, isInside, unsafeLink, walk } from './walk.ts';

/** Which files make up a pack. Nothing is read yet. */
export interface PackLayout {
  dir: string;
  packageJson?: string;
  skills: { file: string; supportFiles: string[] }[];
  roles: string[];
  partials: Map<string, string>;
}

type Skill = PackLayout['skills'][number];

/** In these, a skill.md is a page about skills. */
const PAGE_FOLDERS = ['roles', 'partials', 'commands', 'agents', 'docs', 'references', 'templates'];
export const isScenario = (file: string): boolean => /\.scenario\.ya?ml$/i.test(file);

/** The packs at the paths. A file that two paths or two links lead to counts once. */
export function findPacks(paths: string[], diagnostics: Diagnostic[]): PackLayout[] {
  const taken = new Set<string>();
  const given = new Set(paths);
  const isCovered = (path: string): boolean =>
    dirname(path) !== path && (given.has(dirname(path)) || isCovered(dirname(path)));
  const outermost = [...given].filter((path) => !isCovered(path));
  return outermost
    .flatMap((path) =>
      statSync(path).isDirectory() ? packsUnder(path, taken, diagnostics) : [packOfOne(path)],
    )
    .filter((pack) => pack.skills.length + pack.roles.length > 0);
}

function packOfOne(file: string): PackLayout {
  const dir = dirname(file);
  const isRole = basename(dir) === 'roles';
  return {
    dir,
    skills: isRole ? [] : [{ file, supportFiles: [] }],
    roles: isRole ? [file] : [],
    partials: new Map(),
  };
}

/** One pack for each package.json above a skill, and `root` itself for the rest. */
function packsUnder(root: string, taken: Set<string>, diagnostics: Diagnostic[]): PackLayout[] {
  const files = walk(root, diagnostics);
  const skills = skillsAmong(files);
  // A package.json inside a skill belongs to its scripts.
  const packageJsons = new Map(
    files
      .filter(({ file }) => basename(file) === 'package.json')
      .filter(({ file }) => dirname(file) === root || !nearest(file, root, skills))
      .map(({ file }) => [dirname(file), file]),
  );
  // Far from any skill, a folder named roles is about something else.
  const homes = new Set([dirname(root), root, ...packageJsons.keys()]);
  for (const dir of skills.keys()) homes.add(dirname(dir)).add(dirname(dirname(dir)));

  const packs = new Map<string, PackLayout>();
  const isFirst = (real: string): boolean => !taken.has(real) && Boolean(taken.add(real));
  for (const { file, real } of files) {
    const dir = nearest(file, root, packageJsons) ?? root;
    const pack: PackLayout = packs.get(dir) ?? { dir, skills: [], roles: [], partials: new Map() };
    packs.set(dir, pack);
    const skill = skills.get(nearest(file, root, skills) ?? '');
    const isPage = extname(file) === '.md' && !/^readme\.md$/i.test(basename(file));
    const folder = isPage && homes.has(dirname(dirname(file))) ? basename(dirname(file)) : '';
    const isManifest = packageJsons.get(dir) === file;
    if (!skill && !isManifest && folder !== 'roles' && folder !== 'partials') continue;

    if (real !== file && !isInside(realpathSync(dir), real)) {
      diagnostics.push(unsafeLink(file));
      continue;
    }
    if (isManifest) pack.packageJson = file;
    if (skill?.file === file) {
      if (isFirst(real)) pack.skills.push(skill);
    } else if (skill) {
      if (!isScenario(file)) skill.supportFiles.push(file);
    } else if (folder === 'partials') pack.partials.set(basename(file, '.md'), file);
    else if (folder === 'roles' && isFirst(real)) pack.roles.push(file);
  }
  return [...packs.values()];
}

/** By folder. SKILL.md comes before skill.md, since the files are sorted. */
function skillsAmong(files: FoundFile[]): Map<string, Skill> {
  const skills = new Map<string, Skill>();
  for (const { file } of files) {
    const [dir, name] = [dirname(file), basename(file)];
    const isSkill =
      name === 'SKILL.md' || (name.toLowerCase() === 'skill.md' && !PAGE_FOLDERS.includes(basename(dir)));
    if (isSkill && !skills.has(dir)) skills.set(dir, { file, supportFiles: [] });
  }
  return skills;
}

function nearest(file: string, root: string, dirs: Map<string, unknown>): string | undefined {
  for (let dir = dirname(file); ; dir = dirname(dir)) {
    if (dirs.has(dir)) return dir;
    if (dir === root) return undefined;
  }
}
