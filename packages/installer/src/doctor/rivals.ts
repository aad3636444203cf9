import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUNDLE_PATHS } from '@omk-skills/schema';
import { namesIn } from '../disk/read.ts';
import { readReceipt } from '../receipt.ts';
import type { Finding } from '../target.ts';
import type { Subject } from './subject.ts';

export function checkShadows({ installation, place, receipt }: Subject): Finding[] {
  const ours = new Set(receipt.packs.flatMap(({ skills }) => skills.map(({ name }) => name)));
  // Where a project's install has no plugin, its skills are in one of these very folders.
  const project = installation.layout({ ...place, scope: 'project' });
  const installed = Object.keys(readReceipt(project)?.files ?? {}).map((path) => join(project.base, path));
  return [...new Set(installation.skillFolders(place))]
    .flatMap(skillsIn)
    .filter(({ name, file }) => ours.has(name) && !installed.includes(file))
    .map(({ name, file }) => ({
      severity: 'warning',
      message: `${file} shadows our "${name}" skill.`,
      fix: 'Rename that skill or remove it.',
    }));
}

function skillsIn(dir: string): { name: string; file: string }[] {
  return namesIn(dir).flatMap((entry) => {
    const file = entry.endsWith('.md') ? join(dir, entry) : join(dir, entry, 'SKILL.md');
    if (!existsSync(file)) return [];
    const declared = /^name:\s*["']?([\w-]+)/m.exec(readFileSync(file, 'utf8').split(/\n---/)[0] ?? '')?.[1];
    return [{ name: (declared ?? entry.replace(/\.md$/, '')).toLowerCase(), file }];
  });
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
