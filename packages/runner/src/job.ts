import type { InstallContext, Layout } from '@omk-skills/adapter-kit/install';
import type { Language } from '@omk-skills/messages';
import type { PauseCause } from '@omk-skills/workflow';
import type { Display } from './display.ts';
import type { Harness } from './request.ts';
import type { Tally } from './tally.ts';

/** A harness in which the work can be done. */
export interface Worker {
  harness: Harness;
  program: string;
  /** Our installs in it, the project's first. */
  layouts: Layout[];
  extraArgs: string[];
}

export interface Reviewer {
  harness: Harness;
  program: string;
  model?: string;
}

export function nameReviewer({ harness, model }: Reviewer): string {
  return model ? `${harness.adapter.title} (${model})` : harness.adapter.title;
}

/** One `omk-skills run`, ready to start. */
export interface Job {
  /** Tells our own conversations from any other that resumes the run. */
  id: string;
  /** The first is preferred, and the others are its fallbacks. */
  workers: [Worker, ...Worker[]];
  reviewer?: Reviewer;
  /** Present under `--commit`: the files in which the user had staged something before the work. */
  commits?: { staged: string[] };
  /** Its `project` is the folder to work in. */
  place: InstallContext;
  idleMinutes: number;
  maxMinutes?: number;
  maxTokens?: number;
  language: Language;
  display: Display;
  /** Aborted by Ctrl-C. */
  signal: AbortSignal;
}

export type Ending =
  /** The run has ended or is paused, and says why itself. */
  | { kind: 'by-run' }
  | { kind: 'pause'; cause: PauseCause }
  | { kind: 'question'; text: string }
  | { kind: 'login' | 'not-started'; text: string; harness: Harness }
  | { kind: 'taken-over' | 'lost' };

/** Why the user would have the job stop now, if they would. */
export function limitReached({ signal, maxMinutes, maxTokens }: Job, tally: Tally): Ending | undefined {
  const pause = (cause: PauseCause): Ending => ({ kind: 'pause', cause });
  const own = tally.run?.timeLimit;
  if (signal.aborted) return pause({ cause: 'interrupted' });
  if (maxTokens && tally.tokens >= maxTokens) return pause({ cause: 'tokens', detail: maxTokens });
  if (maxMinutes && Date.now() - tally.startedAt >= maxMinutes * 60_000)
    return pause({ cause: 'minutes', detail: maxMinutes });
  // The hooks keep this one too, but a model that hangs meets none.
  if (own && tally.run?.status === 'active' && Date.now() >= own.at)
    return pause({ cause: 'minutes', detail: own.minutes });
  return undefined;
}
