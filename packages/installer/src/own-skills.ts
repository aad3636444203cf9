import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Installation, InstallContext } from '@omk-skills/adapter-kit/install';
import { harnessHome, hasReceipt, listFolder } from '@omk-skills/adapter-kit/install';
import { readFrontmatter, readText } from '@omk-skills/compiler/files';
import { isInside } from '@omk-skills/project';
import { isFolder } from './disk/read.ts';
import { readReceipt } from './receipt.ts';

interface OwnSkill {
  name: string;
  file: string;
}

/** The skills in these folders that no install of ours put there. */
export function listOwnSkills(
  folders: string[],
  installation: Installation,
  place: InstallContext,
): OwnSkill[] {
  // Where a project's install has no plugin, its skills are in one of these very folders.
  const project = installation.layout({ ...place, scope: 'project' });
  const isShared = hasReceipt(project) && folders.some((folder) => isInside(project.plugin, folder));
  const installed = Object.keys((isShared && readReceipt(project)?.files) || {});
  const ours = new Set(installed.map((path) => join(project.base, path)));
  return [...new Set(folders)].flatMap(listSkills).filter(({ file }) => !ours.has(file));
}

/** Those of the place's own scope, by name: one project's skill takes nothing from the user's other projects. */
export function mapOwnSkills(installation: Installation, place: InstallContext): Map<string, string> {
  const elsewhere = installation.skillFolders({ ...place, project: join(place.project, 'elsewhere') });
  const folders = installation
    .skillFolders(place)
    .filter((folder) => elsewhere.includes(folder) === (place.scope === 'user'));
  const own = listOwnSkills(
    [...folders, join(harnessHome(installation.home, place), 'skills')],
    installation,
    place,
  );
  return new Map(own.map(({ name, file }) => [name, file]));
}

function listSkills(dir: string): OwnSkill[] {
  return listFolder(dir).flatMap((entry) => {
    const file = entry.endsWith('.md') ? join(dir, entry) : join(dir, entry, 'SKILL.md');
    if (!existsSync(file) || isFolder(file)) return [];
    const declared = readFrontmatter(file, readText(file, []) ?? '', [])?.value.name;
    const name = typeof declared === 'string' ? declared : entry.replace(/\.md$/, '');
    return [{ name: name.toLowerCase(), file }];
  });
}
