import { readFileSync, readlinkSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { listChildProcesses } from '@omk-skills/adapter-kit/basics';
import type { Program } from '@omk-skills/adapter-kit/driver';

const PAUSE_WITHOUT_PROC_MS = 400;

/** A plugin's hook runs in the plugin's folder, and the model's commands run in the project. A server never ends. */
function isHook(pid: number, home: string): boolean {
  try {
    const isServer = readFileSync(`/proc/${pid}/cmdline`, 'utf8').split('\0').includes('server');
    return !isServer && readlinkSync(`/proc/${pid}/cwd`).startsWith(`${home}/`);
  } catch {
    return false; // It has just ended.
  }
}

export function hasRunningHook(program: Program, home: string): boolean {
  return listChildProcesses(program.pid)?.some((pid) => isHook(pid, home)) ?? false;
}

/**
 * Kimi does not wait for most hooks. A real model is slow enough for them to finish before its next step,
 * so the scripted one waits for them.
 */
export async function hooksFinished(program: Program, home: string): Promise<void> {
  if (!listChildProcesses(program.pid)) return sleep(PAUSE_WITHOUT_PROC_MS);
  await program.until(() => !hasRunningHook(program, home));
}
