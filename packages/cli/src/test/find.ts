import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { isScenario, walk } from '@omk-skills/compiler/survey';
import { holdsSkill, PACK_KEYWORD } from '@omk-skills/lint/files';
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
    const { files, root } = survey(given);
    for (const file of files) if (!found.has(file)) found.set(file, { file, root });
  }
  return [...found.values()];
}

export function findPackRoot(given: string): string | undefined {
  return survey(given).root;
}

/** The scenarios that a path means, and the folder of their packs. */
function survey(given: string): { files: string[]; root: string | undefined } {
  const path = resolve(given);
  if (!existsSync(path))
    throw new UserError(`There is no "${given}". Name a scenario, or the folder that holds your skills.`, 2);
  if (statSync(path).isDirectory()) {
    const files = walk(path, []).map(({ file }) => file);
    return { files: files.filter(isScenario), root: packsAround(path, files.some(isSkillFile)) };
  }
  if (!/\.ya?ml$/i.test(path))
    throw new UserError(`"${given}" is not a scenario. Name a *.scenario.yaml file, or a folder.`, 2);
  return { files: [path], root: packsAround(dirname(path), false) };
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
