// `--reviewer`: the verdicts that the model has asked for come from another harness, or another model.
import type { Failure } from '@omk-skills/adapter-kit/headless';
import { readVerdict, saysItFailed } from '@omk-skills/intent';
import { briefPages, formatReviewPrompt, runPhrases } from '@omk-skills/messages';
import { readRuns } from '@omk-skills/runs';
import { buildBrief, recordReport, saveBrief } from '@omk-skills/runs/review';
import { judgedNow } from '@omk-skills/workflow';
import { change, sendToRun } from '../driven-run.ts';
import { type Ending, type Job, nameReviewer, type Reviewer } from '../job.ts';
import type { Tally } from '../tally.ts';
import { consult } from './consult.ts';
import { Persistence, readFirstWait } from './persistence.ts';
import { lookBetween, waitUntil } from './refresh.ts';
import { chargeTo } from './usage.ts';

/** A quarter of an hour of waits, unless the provider names a time. */
const MAX_RATE_LIMITS = 5;

interface Review {
  reviewer: Reviewer;
  runId: string;
  role: string;
}

/** Records each role's verdict. Gives the ending if the job cannot go on. */
export async function review(
  job: Job,
  tally: Tally,
  runId: string,
  roles: string[],
): Promise<Ending | undefined> {
  const { reviewer } = job;
  if (!reviewer) return undefined;
  // Whatever changes while the reviewer reads is the user's.
  sendToRun(job.place.project, runId, { kind: 'turn-ended' });
  for (const role of roles) {
    const ending = await askUntilAnswered(job, tally, { reviewer, runId, role });
    if (ending) return ending;
  }
  return undefined;
}

async function askUntilAnswered(job: Job, tally: Tally, asked: Review): Promise<Ending | undefined> {
  const phrases = runPhrases(job.language);
  const pause = (detail: string): Ending => ({ kind: 'pause', cause: { cause: 'reviewer', detail } });
  const rolePrompt = readRole(job, asked.role);
  if (!rolePrompt) return pause(phrases.noRole(asked.role));
  const persistence = new Persistence(readFirstWait(job.place.env), MAX_RATE_LIMITS);
  for (;;) {
    job.display.say(phrases.reviewing(nameReviewer(asked.reviewer), asked.role));
    const { ending, failure } = await chargeTo(job, tally, () => ask(job, tally, asked, rolePrompt));
    if (!failure) return ending;
    job.display.say(phrases.reviewFailed(failure.message));
    const verdict = persistence.after('', failure, Number.POSITIVE_INFINITY);
    if ('giveUp' in verdict || failure.kind === 'login') return pause(failure.message);
    if (verdict.waitSeconds > 0) job.display.say(phrases.waiting(Math.ceil(verdict.waitSeconds)));
    const interruption = await waitUntil(job, tally, Date.now() + verdict.waitSeconds * 1000);
    if (interruption) return interruption;
  }
}

/** As it is installed where the work is done, since the reviewer's harness may have no install. */
function readRole({ workers }: Job, role: string): string | undefined {
  return workers
    .flatMap(({ harness, layouts }) => layouts.map((layout) => harness.headless.readRole(layout, role)))
    .find(Boolean);
}

async function ask(
  job: Job,
  tally: Tally,
  { reviewer, runId, role }: Review,
  rolePrompt: string,
): Promise<{ ending?: Ending; failure?: Failure }> {
  const phrases = runPhrases(job.language);
  const root = job.place.project;
  const runs = readRuns(root);
  const run = runs.get(runId);
  const judged = judgedNow(runs.judge(run));
  const pages = briefPages(buildBrief(runs, run, role), root);
  saveBrief(root, runId, role, pages);

  const earlierTokens = tally.tokens;
  const place = { ...job.place, project: runs.snapshots(run).dir };
  const question = {
    prompt: formatReviewPrompt(role, rolePrompt, pages),
    isAnswer: (text: string) => readVerdict(text) !== undefined,
  };
  const { cut, failure, said, tokens } = await consult({ ...job, place }, reviewer, question, (soFar) => {
    tally.tokens = earlierTokens + soFar;
    return lookBetween(job, tally);
  });
  tally.tokens = earlierTokens + tokens;
  if (cut) return { ending: cut };
  const verdict = failure || saysItFailed(said) ? undefined : readVerdict(said);
  if (!verdict) return { failure: failure ?? { kind: 'other', message: phrases.noVerdict } };
  change(root, (writer) =>
    recordReport(writer, runId, { role, text: said, judged, by: nameReviewer(reviewer) }),
  );
  job.display.say(phrases.verdicts[verdict](role));
  return {};
}
