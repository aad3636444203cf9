import type { Failure, Round } from '@omk-skills/adapter-kit/headless';
import { isVerifying } from '@omk-skills/runs/verify';
import { reserveForConversation } from '../driven-run.ts';
import { type Ending, type Job, limitReached, type Worker } from '../job.ts';
import { type Progress, takeProgressMark } from '../progress.ts';
import type { Tally } from '../tally.ts';
import { type Hang, Listener } from './listener.ts';
import { preparePrompt } from './prompt.ts';
import { refresh } from './refresh.ts';
import { type Supervisor, supervise, withScratch } from './supervise.ts';

/** How long the model may go on after its run has paused, to tell the user why. */
const LAST_WORDS_MS = 60_000;
/** A harness's own loop, such as a goal, may keep the model talking. */
const LAST_REPLIES = 2;
/** Time for the harness to note its usage, and for the model to ask for the reviews that it wants side by side. */
const HAND_BACK_MS = 1000;
/** How long a harness gets to exit once the model has ended its last turn. */
const EXIT_MS = 3000;
/** A final phase may have commands to run, so where no stop is seen the harness gets much longer. */
const SILENCE_AT_THE_END_MS = { afterWords: 60_000, afterTool: 5 * 60_000 };

export interface RoundEnd {
  /** Why the whole job has to end, if it has to. */
  ending?: Ending;
  failure?: Failure;
  /** Whether the conversation took the run. */
  hasRun: boolean;
  hasReplied?: boolean;
  /** A signal that was not ours ended the harness. */
  wasKilled?: boolean;
  /** It went silent, most likely in a command that never ends. */
  wasSilent?: boolean;
  said: string;
}

/** Why we end a conversation: the job ends, the harness hangs, or nothing is left for the model to do in it. */
type Cut = { ending?: Ending; hang?: Hang };

/** Follows one conversation, by the harness's output and the run's files. */
class Watch implements Supervisor<Cut> {
  readonly listener: Listener;
  hasRun = false;
  private meter?: () => number;
  private paused?: { at: number; replies: number };
  private handedBackAt?: number;
  private readonly earlierTokens: number;

  constructor(
    private readonly job: Job,
    private readonly worker: Worker,
    private readonly tally: Tally,
  ) {
    this.listener = new Listener(job.idleMinutes);
    this.earlierTokens = tally.tokens;
  }

  hear(line: string, stream: 'stdout' | 'stderr'): boolean {
    const heard = this.worker.harness.headless.read(line, stream);
    if (!heard) return false;
    this.listener.hear(heard);
    if (this.paused && heard.said?.trim()) this.paused.replies++;
    for (const call of heard.denied ?? []) this.tally.denied.add(call);
    return true;
  }

  look(): Cut | undefined {
    const ending = this.findEnding();
    const { run } = this.tally;
    if (ending || !run) return { ending };
    if (this.isOver(run)) return {};
    const root = this.job.place.project;
    const hang = this.listener.findHang(() => `${run.iteration} ${takeProgressMark(root, run.run_id)}`);
    return hang && { hang };
  }

  findEnding(): Ending | undefined {
    const { job, tally, listener } = this;
    const change = this.readRun();
    job.display.show(tally);
    if (change) return change;
    // The prompt hook runs before the model does. Without it, nothing would hold the model to the workflow.
    if (this.hasRun ? tally.run?.hasHooks === false : listener.replies > 0)
      return { kind: 'not-started', text: listener.said, harness: this.worker.harness };
    if (this.hasRun && tally.run?.status === 'paused') this.paused ??= { at: Date.now(), replies: 0 };
    else this.paused = undefined;
    if (this.paused && (this.paused.replies > LAST_REPLIES || Date.now() - this.paused.at > LAST_WORDS_MS))
      return { kind: 'by-run' };
    return limitReached(job, tally);
  }

  private readRun(): Ending | undefined {
    const { job, tally, listener } = this;
    const before = tally.run;
    const change = refresh(job, tally);
    const { run } = tally;
    if (!change && !this.hasRun && run?.conversation) this.noteAttached(run.conversation);
    if (run && (run.updatedAt !== before?.updatedAt || isVerifying(job.place.project, run.run_id)))
      listener.noteSignOfLife();
    if (run?.iteration !== before?.iteration) listener.noteStop();
    listener.meter(this.meter?.() ?? 0);
    tally.tokens = this.earlierTokens + listener.tokens;
    return change;
  }

  /** A server in the background, or another extension's timer, may keep a harness alive that has nothing to do. */
  private isOver(run: Progress): boolean {
    if (!this.hasRun) return false;
    if (run.status === 'active' && run.handed_back) {
      this.handedBackAt ??= Date.now();
      return Date.now() - this.handedBackAt >= HAND_BACK_MS;
    }
    const { silentMs, endsWithWords } = this.listener;
    if (run.status === 'active' && !run.waitsWith) return false;
    if (run.hasStopped) return silentMs > EXIT_MS;
    return (
      run.status !== 'active' && silentMs > SILENCE_AT_THE_END_MS[endsWithWords ? 'afterWords' : 'afterTool']
    );
  }

  private noteAttached(conversation: string): void {
    const { adapter, headless } = this.worker.harness;
    this.hasRun = true;
    this.tally.harnesses.add(adapter.id);
    this.meter = headless.meter?.(this.job, conversation);
  }
}

/** One fresh conversation, from its prompt until no process of it is left. */
export async function playRound(
  job: Job,
  worker: Worker,
  tally: Tally,
  run: Progress,
  followsHang: boolean,
): Promise<RoundEnd> {
  const { place } = job;
  const variables = reserveForConversation(job, run);
  if (!variables) return { ending: { kind: 'taken-over' }, hasRun: false, said: '' };
  tally.run = { ...run, conversation: '' };
  const prompt = preparePrompt(place.project, run, followsHang);
  const watch = new Watch(job, worker, tally);
  const end = await withScratch((scratch) => {
    const bundles = worker.layouts.map(({ plugin }) => plugin);
    const round: Round = { prompt, extraArgs: worker.extraArgs, place, bundles, scratch };
    const command = worker.harness.headless.command(round);
    return supervise(worker.program, { ...command, env: { ...command.env, ...variables } }, round, watch);
  });

  const last = watch.findEnding();
  const { hasRun, listener } = watch;
  const seen = { hasRun, said: listener.said, hasReplied: listener.replies > 0 };
  // A limit only keeps more work from starting, so it does not hide a question that has been asked.
  const ending = last?.kind === 'pause' ? undefined : last;
  if ('exit' in end)
    return {
      ...seen,
      ending,
      failure: listener.failure ?? end.crash,
      wasKilled: /^SIG/.test(String(end.exit)),
    };
  const { hang } = end.cut;
  const failure = hang ? listener.explain(hang, job.language) : listener.failure;
  return { ...seen, ending: end.cut.ending ?? ending, failure, wasSilent: hang?.kind === 'silent' };
}
