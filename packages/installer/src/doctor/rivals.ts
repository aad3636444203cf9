import { existsSync, readFileSync } from 'node:fs';
import type { Finding } from '@omk-skills/adapter-kit/install';
import { BUNDLE_PATHS } from '@omk-skills/bundle';
import { listOwnSkills } from '../own-skills.ts';
import type { Subject } from './subject.ts';

export function checkShadows({ installation, place, receipt }: Subject): Finding[] {
  const ours = new Set(receipt.packs.flatMap(({ skills }) => skills.map(({ name }) => name)));
  return listOwnSkills(installation.skillFolders(place), installation, place)
    .filter(({ name }) => ours.has(name))
    .map(({ name, file }) => ({
      severity: 'warning',
      message: `${file} shadows our "${name}" skill.`,
      fix: 'Rename that skill or remove it.',
    }));
}

/** Hooks that the user wired to a copy of our runtime, or left from oh-my-kimi, which keeps the same state files. */
export function checkOtherHooks({ installation, place }: Subject): Finding[] {
  return [...new Set(installation.hookFiles(place))].filter(existsSync).flatMap((file): Finding[] => {
    const index = readFileSync(file, 'utf8').split('\n').findIndex(runsRival);
    if (index < 0) return [];
    return [
      {
        severity: 'warning',
        message: `${file}:${index + 1} is a duplicate hook, so events are handled twice.`,
        fix: 'Remove that hook.',
      },
    ];
  });
}

function runsRival(line: string): boolean {
  if (/^\s*(#|\/\/)/.test(line)) return false;
  const ours = line.includes(BUNDLE_PATHS.launcher) && /\bhook["']/.test(line);
  return ours || /command.*(oh-my-kimi|omk[\\/]hook)/.test(line);
}
