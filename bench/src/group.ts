import { RELEASED } from './released.ts';

export interface Options {
  runs: number;
  sizes: number[];
  clock: 'wall' | 'cpu';
  /** A folder with other people's skills in it, at any depth. */
  publicSkills?: string;
}

export interface Row {
  what: string;
  ours: string;
  against: string;
  result: string;
  target: string;
  /** Undefined when the row was skipped. */
  met: boolean | undefined;
}

/** Measures some rows of the table, in an empty folder of its own. */
export type Group = (options: Options & { dir: string }) => Row[] | Promise<Row[]>;

const ms = (time: number): string =>
  `${time.toLocaleString('en', { maximumFractionDigits: time < 100 ? 1 : 0 })} ms`;

export function atMost(what: string, ours: number, [name, theirs]: [string, number], limit: number): Row {
  const ratio = ours / theirs;
  const times = { ours: ms(ours), against: `${name}: ${ms(theirs)}` };
  return {
    what,
    ...times,
    result: `${ratio.toFixed(2)} ×`,
    target: `at most ${limit} ×`,
    met: ratio <= limit,
  };
}

export function noSlower(what: string, ours: number, released: number): Row {
  return atMost(what, ours, [`\`${RELEASED}\``, released], 1);
}

export function fasterBy(what: string, ours: number, [name, theirs]: [string, number], factor: number): Row {
  const ratio = theirs / ours;
  const times = { ours: ms(ours), against: `${name}: ${ms(theirs)}` };
  return {
    what,
    ...times,
    result: `${ratio.toFixed(2)} × as fast`,
    target: `at least ${factor} ×`,
    met: ratio >= factor,
  };
}

export function underSeconds(
  what: string,
  ours: number,
  [name, theirs]: [string, number],
  limit: number,
): Row {
  const times = { ours: ms(ours), against: `${name}: ${ms(theirs)}` };
  return { what, ...times, result: '', target: `under ${limit} s`, met: ours < limit * 1000 };
}

export function skipped(what: string, target: string, reason: string): Row {
  return { what, ours: '', against: '', result: reason, target, met: undefined };
}

export function underMegabytes(
  what: string,
  ours: number,
  [name, theirs]: [string, number],
  limit: number,
): Row {
  const mb = (bytes: number): string => `${(bytes / 1e6).toFixed(bytes < 1e7 ? 1 : 0)} MB`;
  return {
    what,
    ours: mb(ours),
    against: `${name}: ${mb(theirs)}`,
    result: '',
    target: `under ${limit} MB`,
    met: ours < limit * 1e6,
  };
}
