import type { Check, Run } from '@omk-skills/schema';
import {
  cancel,
  markProgress,
  type PauseCause,
  pause,
  type Resumption,
  resume,
  startClock,
  stop,
} from './events/lifecycle.ts';
import { begin, type Effect, move, moveByItself } from './events/move.ts';
import { joinChecks, recordResults, type Verification } from './events/verified.ts';
import {
  beginTurn,
  endTurn,
  type Reply,
  type Report,
  recordReply,
  recordReport,
} from './events/witnessed.ts';
import { write } from './events/write.ts';
import { isOpen } from './history.ts';
import { createJudge } from './judge.ts';
import type { Facts, Judge } from './machine.ts';

export type RunEvent =
  | { kind: 'begin' }
  | { kind: 'write'; patch: Record<string, unknown> }
  | { kind: 'move'; to: string }
  | { kind: 'onward' }
  | { kind: 'checks-found'; checks: Check[] }
  | ({ kind: 'verified' } & Verification)
  | ({ kind: 'replied' } & Reply)
  | ({ kind: 'reported' } & Report)
  | { kind: 'wait'; for: NonNullable<Run['waiting']> }
  | { kind: 'stop' }
  | { kind: 'turn-ended' }
  | { kind: 'turn-began' }
  | ({ kind: 'pause' } & PauseCause)
  | ({ kind: 'resume' } & Resumption)
  | { kind: 'cancel' };

// The results of a `verify` that was under way are no less true for a pause.
const WHILE_PAUSED: RunEvent['kind'][] = ['resume', 'cancel', 'verified', 'turn-ended', 'turn-began'];

/** The run after an event. One that has ended never changes. Throws a `Refusal` for an event that is not allowed. */
export function transition(before: Run, event: RunEvent, facts: Facts): { run: Run; effects: Effect[] } {
  if (!isOpen(before) || (before.status === 'paused' && !WHILE_PAUSED.includes(event.kind)))
    return { run: before, effects: [] };
  const { definition, ...state } = before;
  const run = { ...structuredClone(state), definition };
  return { run, effects: apply(createJudge(run, facts), event) };
}

function apply(judge: Judge, event: RunEvent): Effect[] {
  switch (event.kind) {
    case 'begin': {
      const effects = begin(judge);
      markProgress(judge);
      if (!judge.run.caller) startClock(judge);
      return effects;
    }
    case 'move':
      return move(judge, event.to);
    case 'onward':
      return moveByItself(judge, 'ready');
    case 'verified':
      recordResults(judge, event);
      return judge.run.status === 'active' ? moveByItself(judge, 'verify') : [];
    default:
      record(judge, event);
      return [];
  }
}

function record(
  judge: Judge,
  event: Exclude<RunEvent, { kind: 'begin' | 'move' | 'onward' | 'verified' }>,
): unknown {
  switch (event.kind) {
    case 'write':
      return write(judge, event.patch);
    case 'checks-found':
      return joinChecks(judge, event.checks);
    case 'replied':
      return recordReply(judge, event);
    case 'reported':
      return recordReport(judge, withoutKind(event));
    case 'wait':
      return Object.assign(judge.run, { waiting: event.for });
    case 'stop':
      return stop(judge);
    case 'turn-ended':
      return endTurn(judge);
    case 'turn-began':
      return beginTurn(judge);
    case 'pause':
      return pause(judge, withoutKind(event) as PauseCause);
    case 'resume':
      return resume(judge, event);
    case 'cancel':
      return cancel(judge);
  }
}

function withoutKind<Event extends RunEvent>({ kind: _, ...rest }: Event): Omit<Event, 'kind'> {
  return rest;
}
