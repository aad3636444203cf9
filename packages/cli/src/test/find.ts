import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { isScenario, walk } from '@omk-skills/compiler';
import { holdsSkill, PACK_KEYWORD } from '@omk-skills/lint';
import { findUpwards, isRepositoryRoot } from '@omk-skills/project';
import { UserError } from '../user-error.ts';

export interface FoundScenario {
  file: string;
  /** The folder of the packs under test. Without one, they are the built-in packs. */
  root?: string;
}

export function findScenarios(paths: string[]): FoundScenario[] {
  const found = new Map<string, FoundScenario>();
  for (const given of paths) {
    const path = resolve(given);
    if (!existsSync(path))
      throw new UserError(
        `There is no "${given}". Name a scenario, or the folder that holds your skills.`,
        2,
      );
    const isFolder = statSync(path).isDirectory();
    if (!isFolder && !/\.ya?ml$/i.test(path))
      throw new UserError(`"${given}" is not a scenario. Name a *.scenario.yaml file, or a folder.`, 2);
    const files = isFolder ? walk(path, []).map(({ file }) => file) : [path];
    const root = packsAround(isFolder ? path : dirname(path), files.some(isSkillFile));
    for (const file of isFolder ? files.filter(isScenario) : files)
      if (!found.has(file)) found.set(file, { file, root });
  }
  return [...found.values()];
}

const isSkillFile = (path: string): boolean => /(?:^|[/\\])skill\.md$/i.test(path);

/** A skill is tested with its whole pack, since it may name its neighbours and their roles. */
function packsAround(dir: string, hasSkillsBelow: boolean): string | undefined {
  const findInRepository = (isWanted: (dir: string) => boolean): string | undefined => {
    const found = findUpwards(dir, (one) => isWanted(one) || isRepositoryRoot(one));
    return found && isWanted(found) ? found : undefined;
  };
  const pack = findInRepository(isDeclaredPack);
  if (pack) return pack;
  const skill = findInRepository(holdsSkill);
  if (skill) return isRepositoryRoot(skill) ? skill : dirname(skill);
  if (hasSkillsBelow) return dir;
  return (isRepositoryRoot(dir) ? [dir] : [dir, dirname(dir)]).find(hasSkillFolder);
}

function isDeclaredPack(dir: string): boolean {
  const manifest = join(dir, 'package.json');
  return existsSync(manifest) && readFileSync(manifest, 'utf8').includes(`"${PACK_KEYWORD}"`);
}

function hasSkillFolder(dir: string): boolean {
  return readdirSync(dir).some((name) => holdsSkill(join(dir, name)));
}
