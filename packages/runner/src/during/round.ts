import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Failure, HarnessOutput, Round } from '@omk-skills/adapter-kit/headless';
import { discard } from '@omk-skills/project/file-changes';
import { reserveForConversation } from '../driven-run.ts';
import { type Ending, type Job, limitReached } from '../job.ts';
import { type Progress, readProgress } from '../progress.ts';
import type { Tally } from '../tally.ts';
import { launch } from './launch.ts';
import { preparePrompt } from './prompt.ts';

export const TICK_MS = 500;
/** How long the model may go on after its run has paused, to tell the user why. */
const LAST_WORDS_MS = 60_000;
/** A harness's own loop, such as a goal, may keep the model talking. */
const LAST_REPLIES = 2;
const KEPT_ERROR_LINES = 5;

export interface RoundEnd {
  /** Why we ended the conversation, if we did. */
  ending?: Ending;
  failure?: Failure;
  /** Whether the conversation took the run. */
  hasRun: boolean;
  said: string;
}

/** Reads the run again. Gives the ending if somebody else has cancelled, removed or moved it. */
export function refresh({ id, place, language }: Job, tally: Tally): Ending | undefined {
  const before = tally.run;
  if (!before) return undefined;
  tally.run = readProgress(place.project, before.run_id, language);
  if (!tally.run) return { kind: 'lost' };
  const { conversation, driver, hasHooks } = tally.run;
  // Where no hook runs, our own model may resume the run by a command.
  const isOurs = before.conversation === '' && (driver === id || !hasHooks);
  if (conversation !== before.conversation && !isOurs) return { kind: 'taken-over' };
  return tally.run.status === 'cancelled' ? { kind: 'by-run' } : undefined;
}

/** Follows one conversation, by the harness's output and the run's files. */
class Watch implements RoundEnd {
  failure?: Failure;
  hasRun = false;
  said = '';
  private hasReplied = false;
  private heardTokens = 0;
  private meter?: () => number;
  private paused?: { at: number; replies: number };
  private readonly earlierTokens: number;

  constructor(
    private readonly job: Job,
    private readonly tally: Tally,
    private readonly round: Round,
  ) {
    this.earlierTokens = tally.tokens;
  }

  hear({ said, tokens = 0, failure, denied = [] }: HarnessOutput): void {
    this.hasReplied ||= said !== undefined;
    this.said = said?.trim() || this.said;
    if (this.paused && said?.trim()) this.paused.replies++;
    this.heardTokens += tokens;
    this.failure = failure ?? (said === undefined ? this.failure : undefined);
    for (const call of denied) this.tally.denied.add(call);
  }

  /** Why the conversation has to end now, if it has to. */
  look(): Ending | undefined {
    const { job, tally } = this;
    const change = refresh(job, tally);
    if (!change && !this.hasRun && tally.run?.conversation) this.noteAttached(tally.run.conversation);
    tally.tokens = this.earlierTokens + Math.max(this.heardTokens, this.meter?.() ?? 0);
    job.display.show(tally);
    if (change) return change;
    // The prompt hook runs before the model does. Without it, nothing would hold the model to the workflow.
    if (this.hasRun ? tally.run?.hasHooks === false : this.hasReplied)
      return { kind: 'not-started', text: this.said };
    if (this.hasRun && tally.run?.status === 'paused') this.paused ??= { at: Date.now(), replies: 0 };
    else this.paused = undefined;
    if (this.paused && (this.paused.replies > LAST_REPLIES || Date.now() - this.paused.at > LAST_WORDS_MS))
      return { kind: 'by-run' };
    return limitReached(job, tally);
  }

  private noteAttached(conversation: string): void {
    this.hasRun = true;
    this.tally.hasBegun = true;
    this.meter = this.job.headless.meter?.(this.round, conversation);
  }
}

/** One fresh conversation, from its prompt until no process of it is left. */
export async function playRound(job: Job, tally: Tally, run: Progress): Promise<RoundEnd> {
  const { extraArgs, place, bundles } = job;
  const variables = reserveForConversation(place.project, run, job.id);
  if (!variables) return { ending: { kind: 'taken-over' }, hasRun: false, said: '' };
  tally.run = { ...run, conversation: '' };
  const prompt = preparePrompt(place.project, run);
  const scratch = mkdtempSync(join(tmpdir(), 'omk-run-'));
  try {
    const round = { prompt, extraArgs, place, bundles, scratch };
    return await supervise(job, round, variables, new Watch(job, tally, round));
  } finally {
    discard(scratch);
  }
}

async function supervise(
  { program, headless }: Job,
  round: Round,
  variables: Record<string, string>,
  watch: Watch,
): Promise<RoundEnd> {
  let look = (): void => {};
  const cutShort = new Promise<Ending>((resolve, reject) => {
    look = () => {
      try {
        const ending = watch.look();
        if (ending) resolve(ending);
      } catch (error) {
        reject(error);
      }
    };
  });
  let errorLines: string[] = [];
  const command = headless.command(round);
  const harness = launch(
    program,
    { ...command, env: { ...command.env, ...variables } },
    round,
    (line, stream) => {
      const heard = headless.read(line, stream);
      if (heard) {
        watch.hear(heard);
        look();
      } else if (stream === 'stderr' && line.trim())
        errorLines = [...errorLines, line].slice(-KEPT_ERROR_LINES);
    },
  );
  const timer = setInterval(look, TICK_MS);
  const end = await Promise.race([harness.exited, cutShort]).finally(() => {
    clearInterval(timer);
    return harness.stop();
  });
  const last = watch.look();
  const { hasRun, said } = watch;
  if (typeof end === 'object') return { ending: end, hasRun, said };
  const how = `${program}: ${typeof end === 'number' ? `exit ${end}` : end}`;
  const crash: Failure = { kind: 'other', message: [how, ...errorLines].join('\n') };
  // A limit only keeps more work from starting, so it does not hide a question that has been asked.
  const ending = last?.kind === 'pause' ? undefined : last;
  return { ending, failure: watch.failure ?? (end === 0 ? undefined : crash), hasRun, said };
}
