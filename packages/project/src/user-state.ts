import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { asText, parseObject } from '@omk-skills/text';
import { removeFile } from './file-changes.ts';
import { fileName } from './paths.ts';

export type Environment = Record<string, string | undefined>;

/** On Windows only Git Bash sets HOME, at times to another drive, and a hook must agree with the model's shell. */
export function findHome({ HOME, USERPROFILE }: Environment): string | undefined {
  return process.platform === 'win32' ? USERPROFILE || HOME : HOME || USERPROFILE;
}

/** For what has to outlive a project's `.omk/`, or be written when that cannot be. */
export function userStateFile(env: Environment, ...path: string[]): string | undefined {
  const home = findHome(env);
  const stateHome = env.XDG_STATE_HOME || (home && join(home, '.local', 'state'));
  return stateHome && join(stateHome, 'omk-skills', ...path);
}

/** Enough of a conversation's active run to tell the user if `.omk/` is removed under it. */
export interface ActiveMark {
  root: string;
  skill: string;
  task: string;
  language?: string;
}

export function activeMarkFile(session: string): string | undefined {
  return session ? userStateFile(process.env, 'active', `${fileName(session)}.json`) : undefined;
}

export function readActiveMark(session: string): ActiveMark | undefined {
  try {
    const { root, skill, task, language } =
      parseObject(readFileSync(activeMarkFile(session) ?? '', 'utf8')) ?? {};
    return { root: asText(root), skill: asText(skill), task: asText(task), language: asText(language) };
  } catch {
    // No run is active.
    return undefined;
  }
}

/** Undefined removes it. */
export function saveActiveMark(session: string, mark: ActiveMark | undefined): void {
  const file = activeMarkFile(session);
  if (!file) return;
  try {
    if (!mark) removeFile(file);
    else {
      mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
      writeFileSync(file, JSON.stringify({ format: 1, ...mark }), { mode: 0o600 });
    }
  } catch {
    // A sandbox keeps the home folder read-only. The next hook runs outside it.
  }
}
