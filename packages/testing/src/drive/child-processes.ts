import { readFileSync } from 'node:fs';

/** The processes that this one started; undefined when it has ended, or on a system without /proc. */
export function childrenOf(pid: number | undefined): number[] | undefined {
  try {
    return Array.from(readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [], Number);
  } catch {
    return undefined;
  }
}

export function killDescendants(pid: number | undefined): void {
  for (const child of childrenOf(pid) ?? []) {
    killDescendants(child);
    try {
      process.kill(child, 'SIGKILL');
    } catch {
      // It has just ended.
    }
  }
}
