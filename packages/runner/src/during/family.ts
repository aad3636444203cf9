import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

/** Set for the harness, to a value of that round's own, and so inherited by all that it starts. */
export const ROUND_VARIABLE = 'OMK_ROUND';

interface Entry {
  pid: number;
  parent: number;
  group: number;
  isMarked: boolean;
}

function fromProc(mark: string): Entry[] {
  const read = (pid: string, file: string): string => {
    try {
      return readFileSync(`/proc/${pid}/${file}`, 'latin1');
    } catch {
      // It has just ended, or is another user's.
      return '';
    }
  };
  const fields = (pid: string): string[] =>
    read(pid, 'stat')
      .replace(/^.*\) /s, '')
      .split(' ');
  const startOf = (stat: string[]): number => Number(stat[19]);
  const since = startOf(fields('self'));
  return readdirSync('/proc').flatMap((pid) => {
    const stat = /^\d+$/.test(pid) ? fields(pid) : [];
    const [state, parent, group] = stat;
    if (state === 'Z' || !(startOf(stat) >= since)) return [];
    const isMarked = read(pid, 'environ').includes(mark);
    return { pid: Number(pid), parent: Number(parent), group: Number(group), isMarked };
  });
}

/** Slim Linux images have no `ps`, and macOS has no /proc. */
function fromPs(mark: string): Entry[] {
  const args = ['-AwwE', '-o', 'pid=,ppid=,pgid=,command='];
  const { stdout } = spawnSync('ps', args, { encoding: 'utf8', maxBuffer: Number.POSITIVE_INFINITY });
  return (stdout ?? '').split('\n').map((line) => {
    const [pid = 0, parent = 0, group = 0] = line.trim().split(/\s+/, 3).map(Number);
    return { pid, parent, group, isMarked: line.includes(mark) };
  });
}

/**
 * Signals the harness and all that it started, and says whether any was left. Its process group is not enough:
 * harnesses give each command a group of its own, which outlives a harness that is killed.
 */
export function signalFamily(leader: number, round: string, signal: NodeJS.Signals | 0): boolean {
  if (process.platform === 'win32')
    return signal !== 0 && spawnSync('taskkill', ['/pid', String(leader), '/t', '/f']).status === 0;
  const all = (process.platform === 'linux' ? fromProc : fromPs)(`${ROUND_VARIABLE}=${round}`);
  const family = new Set(all.filter(({ group, isMarked }) => group === leader || isMarked));
  for (const { pid } of family) {
    for (const child of all) if (child.parent === pid) family.add(child);
    try {
      process.kill(pid, signal);
    } catch {
      // It has just ended.
    }
  }
  return family.size > 0;
}
