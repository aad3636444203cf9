import { join } from 'node:path';

export const STATE_DIR = '.omk/state';
export const RUNS_DIR = `${STATE_DIR}/runs`;
export const LOGS_DIR = '.omk/logs';

export function runFile(root: string, id: string): string {
  return join(root, RUNS_DIR, `${fileName(id)}.json`);
}

export function conversationFile(root: string, session: string): string {
  return join(root, STATE_DIR, 'conversations', `${fileName(session)}.json`);
}

export function latestRunFile(root: string): string {
  return join(root, STATE_DIR, 'skill-active.json');
}

export function latestOfSkillFile(root: string, skill: string): string {
  return join(root, STATE_DIR, `${fileName(skill)}-state.json`);
}

/** Ids come from outside, so any odd one is hashed (FNV-1a: loading `crypto` would slow every prompt). */
function fileName(id: string): string {
  if (/^[\w-]{1,100}$/.test(id)) return id;
  let hash = 0x811c9dc5;
  for (let index = 0; index < id.length; index++) hash = Math.imul(hash ^ id.charCodeAt(index), 0x01000193);
  return `~${id.length}-${(hash >>> 0).toString(16)}`;
}
