import { realpathSync } from 'node:fs';
import { basename, dirname, extname } from 'node:path';
import type { Diagnostic } from '../diagnostic.ts';
import { isInside, outsideLink, walk } from './walk.ts';

/** Which files make up a pack. Nothing is read yet. */
export interface PackLayout {
  dir: string;
  packageJson?: string;
  skills: { file: string; supportFiles: string[] }[];
  roles: string[];
  partials: Map<string, string>;
}

const isSkillFile = (file: string): boolean => basename(file).toLowerCase() === 'skill.md';
const isScenario = (file: string): boolean => /\.scenario\.ya?ml$/.test(file);

/** The packs under `root`: one for each package.json above a skill, and `root` itself for the rest. */
export function findPacks(root: string, diagnostics: Diagnostic[]): PackLayout[] {
  const files = walk(root, diagnostics);
  const paths = files.map(({ file }) => file);
  const skills = new Map(
    paths.filter(isSkillFile).map((file) => [dirname(file), { file, supportFiles: [] as string[] }]),
  );
  // A package.json inside a skill belongs to its scripts.
  const packageJsons = new Map(
    paths
      .filter((file) => basename(file) === 'package.json')
      .filter((file) => dirname(file) === root || !nearest(file, root, skills))
      .map((file) => [dirname(file), file]),
  );

  const packs = new Map<string, PackLayout & { realDir: string }>();
  for (const { file, real } of files) {
    const dir = nearest(file, root, packageJsons) ?? root;
    const pack: PackLayout & { realDir: string } = packs.get(dir) ?? {
      dir,
      realDir: realpathSync(dir),
      packageJson: packageJsons.get(dir),
      skills: [],
      roles: [],
      partials: new Map(),
    };
    packs.set(dir, pack);
    const skill = skills.get(nearest(file, root, skills) ?? '');
    const folder =
      extname(file) === '.md' && !/^readme\.md$/i.test(basename(file)) ? basename(dirname(file)) : '';
    if (real !== file && !isInside(pack.realDir, real)) diagnostics.push(outsideLink(file));
    else if (skill?.file === file) pack.skills.push(skill);
    else if (skill) {
      if (!isScenario(file)) skill.supportFiles.push(file);
    } else if (folder === 'roles') pack.roles.push(file);
    else if (folder === 'partials') pack.partials.set(basename(file, '.md'), file);
  }
  return [...packs.values()].filter((pack) => pack.skills.length + pack.roles.length > 0);
}

function nearest(file: string, root: string, dirs: Map<string, unknown>): string | undefined {
  for (let dir = dirname(file); ; dir = dirname(dir)) {
    if (dirs.has(dir)) return dir;
    if (dir === root) return undefined;
  }
}
