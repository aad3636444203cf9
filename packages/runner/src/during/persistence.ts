import type { Failure } from '@omk-skills/adapter-kit/headless';
import type { PauseCause } from '@omk-skills/workflow';

const MAX_FRUITLESS = 3;
const FIRST_WAIT_SECONDS = 30;
const LONGEST_WAIT_SECONDS = 15 * 60;
/** With the waits above, a little over six hours: longer than a subscription's five-hour window. */
const MAX_RATE_LIMITS = 30;
/** A limit that lifts later than this, such as a weekly one, pauses the run. */
const FURTHEST_RESET_SECONDS = 24 * 3600;
/** After any other failure the waits are this part of those after a rate limit. */
const AFTER_A_CRASH = 1 / 10;

export type Verdict = { waitSeconds: number } | { giveUp: PauseCause };

/** Decides whether a conversation that left the run unfinished gets a successor, and when. */
export class Persistence {
  private readonly marks = new Set<string>();
  private fruitless = 0;
  private rateLimits = 0;
  private rounds = 0;

  constructor(
    private readonly firstWait: number = FIRST_WAIT_SECONDS,
    private readonly maxRateLimits: number = MAX_RATE_LIMITS,
  ) {}

  /** Each task has the whole of our patience. A limit that has not lifted is as it was. */
  beginTask(): void {
    this.marks.clear();
    this.fruitless = this.rounds = 0;
  }

  /**
   * `mark` is where the run stands. A place where it has stood before is no progress. If no request was served, any
   * progress is another harness's. A round with no cap counts towards none.
   */
  after(mark: string, failure: Failure | undefined, maxRounds: number, wasServed = true): Verdict {
    if (!this.marks.has(mark) && wasServed) this.rateLimits = 0;
    if (!this.marks.has(mark)) this.fruitless = 0;
    else if (failure?.kind !== 'rate-limit') this.fruitless++;
    this.marks.add(mark);
    const broken: Verdict | undefined = failure && { giveUp: { cause: 'harness', detail: failure.message } };

    if (broken && failure?.kind === 'rate-limit') {
      const untilReset = failure.resetsAt ? (failure.resetsAt - Date.now()) / 1000 : 0;
      if (++this.rateLimits > this.maxRateLimits || untilReset > FURTHEST_RESET_SECONDS) return broken;
      return { waitSeconds: Math.max(this.wait(this.rateLimits), untilReset) };
    }
    if (this.fruitless >= MAX_FRUITLESS)
      return broken ?? { giveUp: { cause: 'no-progress', detail: MAX_FRUITLESS } };
    // A harness that dies before every stop would never reach the cap by itself.
    if (Number.isFinite(maxRounds) && ++this.rounds >= maxRounds)
      return { giveUp: { cause: 'iterations', detail: maxRounds } };
    return { waitSeconds: failure && this.fruitless > 0 ? this.wait(this.fruitless) * AFTER_A_CRASH : 0 };
  }

  private wait(attempt: number): number {
    return Math.min(this.firstWait * 2 ** (attempt - 1), LONGEST_WAIT_SECONDS);
  }
}

export function readFirstWait(env: NodeJS.ProcessEnv): number | undefined {
  const seconds = Number(env.OMK_BACKOFF_SECONDS);
  return seconds > 0 ? seconds : undefined;
}
