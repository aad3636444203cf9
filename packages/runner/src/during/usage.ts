import { sendToRun } from '../driven-run.ts';
import type { Job } from '../job.ts';
import type { Tally } from '../tally.ts';

/** Records the time and the tokens of a step on the task that was under way when it began. */
export async function chargeTo<Result>(job: Job, tally: Tally, step: () => Promise<Result>): Promise<Result> {
  const account = tally.run?.account;
  const [startedAt, earlierTokens] = [performance.now(), tally.tokens];
  const result = await step();
  const usage = {
    tokens: Math.round(tally.tokens - earlierTokens),
    seconds: (performance.now() - startedAt) / 1000,
  };
  if (account) sendToRun(job.place.project, account, { kind: 'spent', usage });
  return result;
}
