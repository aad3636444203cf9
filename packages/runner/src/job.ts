import type { Headless } from '@omk-skills/adapter-kit/headless';
import type { InstallContext } from '@omk-skills/adapter-kit/install';
import type { Language } from '@omk-skills/messages';
import type { PauseCause } from '@omk-skills/workflow';
import type { Display } from './display.ts';
import type { Tally } from './tally.ts';

/** One `omk-skills run`, ready to start. */
export interface Job {
  /** Tells our own conversations from any other that resumes the run. */
  id: string;
  headless: Headless;
  program: string;
  /** Its `project` is the folder to work in. */
  place: InstallContext;
  bundles: string[];
  extraArgs: string[];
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
  | { kind: 'question' | 'login' | 'not-started'; text: string }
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
