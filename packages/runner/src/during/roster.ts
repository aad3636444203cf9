import type { Worker } from '../job.ts';
import { Persistence } from './persistence.ts';

export interface Shift {
  worker: Worker;
  persistence: Persistence;
  /** Until this time it is not tried, in milliseconds since the epoch. */
  notBefore: number;
}

/** The harnesses that can still do the work, in the user's order. */
export class Roster {
  private shifts: [Shift, ...Shift[]];

  constructor([first, ...others]: [Worker, ...Worker[]], firstWait: number | undefined) {
    const toShift = (worker: Worker): Shift => ({
      worker,
      persistence: new Persistence(firstWait),
      notBefore: 0,
    });
    this.shifts = [toShift(first), ...others.map(toShift)];
  }

  /** The first that can be tried now, or else the one that can be tried soonest. */
  next(): Shift {
    const now = Date.now();
    const startOf = ({ notBefore }: Shift): number => Math.max(notBefore, now);
    return this.shifts.reduce((best, shift) => (startOf(shift) < startOf(best) ? shift : best));
  }

  /** False for the last one, which stays. */
  drop(shift: Shift): boolean {
    const [first, ...others] = this.shifts.filter((other) => other !== shift);
    if (first) this.shifts = [first, ...others];
    return first !== undefined;
  }

  beginTask(): void {
    for (const { persistence } of this.shifts) persistence.beginTask();
  }
}
