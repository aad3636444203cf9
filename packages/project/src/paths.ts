import { join } from 'node:path';

export const CONFIG_FILE = 'omk.config.json';
export const STATE_DIR = '.omk/state';
export const RUNS_DIR = `${STATE_DIR}/runs`;
export const LOGS_DIR = '.omk/logs';
export const SNAPSHOTS_DIR = '.omk/snapshots';
export const INDEXES_DIR = `${SNAPSHOTS_DIR}/indexes`;
export const OBJECTS_DIR = `${SNAPSHOTS_DIR}/objects`;
export const KEPT_OBJECTS_DIR = `${SNAPSHOTS_DIR}/kept`;

export function runFile(root: string, id: string): string {
  return join(root, RUNS_DIR, `${fileName(id)}.json`);
}

/** A copy of a cancelled run. Only a cancel writes it, so no stalled writer can undo one. */
export function cancelledFile(root: string, id: string): string {
  return join(root, RUNS_DIR, `${fileName(id)}.cancelled`);
}

/** From the project's root. */
export function briefPage(runId: string, role: string, page: number): string {
  return `${LOGS_DIR}/${runId}/brief-${role}-${page}.md`;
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
export function fileName(id: string): string {
  if (/^[\w-]{1,100}$/.test(id)) return id;
  let hash = 0x811c9dc5;
  for (let index = 0; index < id.length; index++) hash = Math.imul(hash ^ id.charCodeAt(index), 0x01000193);
  return `~${id.length}-${(hash >>> 0).toString(16)}`;
}
