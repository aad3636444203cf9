import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { removeFile } from '@omk-skills/project/file-changes';
import { fileName } from '@omk-skills/project/paths';
import { userStateFile } from '@omk-skills/project/user-state';
import { parseObject } from '@omk-skills/text';

// A harness runs the hooks of every plugin, side by side. They learn of each other from one file for each
// conversation, to which they only append, so that all of them read the same order.

/** A plugin's hook has run. Without an event, the conversation has just been opened. */
export interface HookCall {
  format: 1;
  at: number;
  plugin: string;
  dir: string;
  event?: string;
}

export interface Conversation {
  harness: string;
  session: string;
}

const KEPT_MS = 7 * 24 * 60 * 60 * 1000;

function logFile({ harness, session }: Conversation): string | undefined {
  return session ? userStateFile(process.env, 'hooks', `${harness}-${fileName(session)}.jsonl`) : undefined;
}

/** Notes that the model has these skills, whose own hooks run from now on. */
export function markSkillsLoaded(conversation: Conversation, skills: string[]): void {
  const file = logFile(conversation);
  if (!file || skills.length === 0) return;
  try {
    mkdirSync(dirname(file), { recursive: true });
    appendFileSync(`${file}.skills`, `${skills.join('\n')}\n`, { mode: 0o600 });
  } catch {
    // The home folder is read-only, which `isSkillLoaded` allows for.
  }
}

/** Where nothing can be noted the answer is yes, so that a skill that guards is never off in silence. */
export function isSkillLoaded(conversation: Conversation, skill: string): boolean {
  const file = logFile(conversation);
  if (!file) return true;
  try {
    mkdirSync(dirname(file), { recursive: true });
    return readFileSync(`${file}.skills`, { encoding: 'utf8', flag: 'a+' }).split('\n').includes(skill);
  } catch {
    return true;
  }
}

export function logCall(conversation: Conversation, call: Omit<HookCall, 'format' | 'at'>): boolean {
  const file = logFile(conversation);
  if (!file) return false;
  try {
    const isFirst = !existsSync(file);
    if (isFirst) mkdirSync(dirname(file), { recursive: true });
    appendFileSync(file, `${JSON.stringify({ format: 1, at: Date.now(), ...call })}\n`, { mode: 0o600 });
    if (isFirst) removeOldLogs(dirname(file));
    return true;
  } catch {
    // The home folder is read-only. Each plugin then acts as if it were alone.
    return false;
  }
}

export function readCalls(conversation: Conversation): HookCall[] {
  try {
    return readFileSync(logFile(conversation) ?? '', 'utf8')
      .split('\n')
      .map((line) => parseObject(line) as HookCall | undefined)
      .filter((call): call is HookCall => call?.format === 1);
  } catch {
    // No hook has run.
    return [];
  }
}

function removeOldLogs(dir: string): void {
  for (const file of readdirSync(dir).map((name) => join(dir, name))) {
    const changed = statSync(file, { throwIfNoEntry: false })?.mtimeMs;
    if (changed !== undefined && Date.now() - changed > KEPT_MS) removeFile(file);
  }
}
