import { join } from 'node:path';
import { harnessHome, type Installation, type InstallContext } from '@omk-skills/adapter-kit/install';

const userFolder = ({ env, home }: InstallContext): string =>
  join(env.XDG_CONFIG_HOME || join(home, '.config'), 'opencode');

export const home: Installation['home'] = {
  folder: '.opencode',
  variable: 'OPENCODE_CONFIG_DIR',
  userFolder,
};

/** All that it reads. Its variable adds a folder, and takes none away. */
export function configFolders(place: InstallContext): string[] {
  const scopes = (['user', 'project'] as const).map((scope) => harnessHome(home, place, scope));
  return [...new Set([userFolder(place), join(place.home, home.folder), ...scopes])];
}

export const isSet = ({ env }: InstallContext, variable: string): boolean =>
  /^(1|true)$/i.test(env[variable] ?? '');

/** The folders of Claude Code's skills, unless it has been told not to read them. */
export function claudeSkills(place: InstallContext): string[] {
  const switches = ['CLAUDE_CODE', 'CLAUDE_CODE_SKILLS', 'EXTERNAL_SKILLS'];
  if (switches.some((name) => isSet(place, `OPENCODE_DISABLE_${name}`))) return [];
  return [...new Set([place.home, place.project])].map((root) => join(root, '.claude', 'skills'));
}
