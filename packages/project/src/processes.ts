// The one place that ends a process together with all that it started.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { hostname } from 'node:os';
import { listEntries } from './folder.ts';
import { shortHash } from './hash.ts';
import { locateProgram } from './programs.ts';

const TASKKILL_TIMEOUT_MS = 10_000;

interface RunningProcess {
  pid: number;
  parent: number;
  group: number;
  isMarked: boolean;
}

export interface TreeOptions {
  /** A `NAME=value` in the leader's environment. It gives away the processes that have lost their parent. */
  mark?: string;
  sparesLeader?: boolean;
  /** The leader has exited. Windows soon gives its id to another process, and keeps no trace of its tree. */
  hasEnded?: boolean;
}

/**
 * Signals a process and all that it started, and says whether any was left. Its process group is not enough:
 * harnesses and test runners give each command a group of its own.
 */
export function signalProcessTree(
  leader: number | undefined,
  signal: NodeJS.Signals | 0,
  { mark, sparesLeader = false, hasEnded = false }: TreeOptions = {},
): boolean {
  if (leader === undefined) return false;
  if (process.platform === 'win32') return signal !== 0 && !hasEnded && endWindowsTree(leader);
  const all = process.platform === 'linux' ? listFromProc(mark) : listFromPs(mark);
  const tree = new Set(all.filter(({ pid, group, isMarked }) => [pid, group].includes(leader) || isMarked));
  for (const { pid } of tree) {
    for (const child of all) if (child.parent === pid) tree.add(child);
    if (pid !== leader || !sparesLeader) sendSignal(pid, signal);
  }
  // A sandbox may hide the list of processes.
  if (tree.size === 0 && !sparesLeader) signalProcessGroup(leader, signal);
  return tree.size > 0;
}

/** Where `taskkill` is missing or refused, the leader alone is ended, so that whoever waits for it goes on. */
function endWindowsTree(leader: number): boolean {
  const options = { stdio: 'ignore', timeout: TASKKILL_TIMEOUT_MS, windowsHide: true } as const;
  const { status } = spawnSync(locateProgram('taskkill'), ['/pid', String(leader), '/t', '/f'], options);
  if (status !== 0) sendSignal(leader, 'SIGKILL');
  return true;
}

/** For a process that was started `detached`. It does nothing on Windows, which has no groups. */
export function signalProcessGroup(leader: number | undefined, signal: NodeJS.Signals | 0): void {
  if (leader !== undefined && process.platform !== 'win32') sendSignal(-leader, signal);
}

/** Undefined when the process has ended, or on a system without /proc. */
export function listChildProcesses(pid: number | undefined): number[] | undefined {
  const children = readProcFile(`${pid}/task/${pid}/children`);
  return children?.split(' ').filter(Boolean).map(Number);
}

function sendSignal(pid: number, signal: NodeJS.Signals | 0): void {
  try {
    process.kill(pid, signal);
  } catch {
    // It has just ended.
  }
}

function readProcFile(path: string): string | undefined {
  try {
    return readFileSync(`/proc/${path}`, 'latin1');
  } catch {
    // It has just ended, or is another user's.
    return undefined;
  }
}

function readProcStat(pid: string): { state?: string; parent: number; group: number; startedAt: number } {
  const stat = readProcFile(`${pid}/stat`) ?? '';
  // The program's name comes before, in brackets, and may hold spaces.
  const fields = stat.slice(stat.lastIndexOf(') ') + 2).split(' ');
  return {
    state: fields[0],
    parent: Number(fields[1]),
    group: Number(fields[2]),
    startedAt: Number(fields[19]),
  };
}

/** Only those that are younger than this process can have come from it. */
function listFromProc(mark: string | undefined): RunningProcess[] {
  const since = readProcStat('self').startedAt;
  return listEntries('/proc')
    .filter(({ name }) => /^\d+$/.test(name))
    .map(({ name }) => ({ pid: Number(name), ...readProcStat(name) }))
    .filter(({ state, startedAt }) => state !== 'Z' && startedAt >= since)
    .map((found) => ({
      ...found,
      isMarked: mark !== undefined && (readProcFile(`${found.pid}/environ`) ?? '').includes(mark),
    }));
}

/** Slim Linux images have no `ps`, and macOS has no /proc. */
function listFromPs(mark: string | undefined): RunningProcess[] {
  const args = ['-AwwE', '-o', 'pid=,ppid=,pgid=,command='];
  const { stdout } = spawnSync('ps', args, { encoding: 'utf8', maxBuffer: Number.POSITIVE_INFINITY });
  return (stdout ?? '').split('\n').map((line) => {
    const [pid = 0, parent = 0, group = 0] = line.trim().split(/\s+/, 3).map(Number);
    return { pid, parent, group, isMarked: mark !== undefined && line.includes(mark) };
  });
}

/** Enough for another process to tell whether this one is still there. */
export interface ProcessIdentity {
  pid: number;
  host: string;
  started?: number;
}

export function identifyThisProcess(): ProcessIdentity {
  const { pid } = process;
  return { pid, host: nameHost(), started: readProcStat(String(pid)).startedAt || undefined };
}

/** False also where it cannot be told: on another machine, or in a sandbox that has process ids of its own. */
export function hasProcessEnded({ pid, host, started }: ProcessIdentity): boolean {
  if (host !== nameHost()) return false;
  try {
    process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
  const { state, startedAt } = readProcStat(String(pid));
  return state === 'Z' || (started !== undefined && startedAt > 0 && startedAt !== started);
}

function nameHost(): string {
  const file = '/proc/self/ns/pid';
  const namespace = existsSync(file) && statSync(file).ino;
  return shortHash(`${hostname()} ${namespace}`);
}
