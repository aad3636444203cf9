import type { Check, Commit, Driving, Run, Usage } from '@omk-skills/schema';
import { Draft, type Tick } from './draft.ts';
import {
  attach,
  type CatchUp,
  catchUp,
  type Owner,
  recordCommand,
  recordHook,
  reserve,
} from './events/conversation.ts';
import { addUsage, handBackForReview, release } from './events/driving.ts';
import { followWith, goOnward, handOff } from './events/handoff.ts';
import { type Import, importState } from './events/imported.ts';
import { cancel, type PauseCause, pauseChain, stop } from './events/lifecycle.ts';
import { begin, move, moveAfterCommit, moveByItself } from './events/move.ts';
import { takeBackTicks } from './events/passes.ts';
import { type Resumption, resume } from './events/resume.ts';
import { beginTurn, endTurn, noteSnapshot, noteWork } from './events/turns.ts';
import { joinChecks, recordPartialRun, recordResults, type Verification } from './events/verified.ts';
import {
  markRemarksHeard,
  type Reply,
  type Report,
  recordRemark,
  recordReply,
  recordReport,
} from './events/witnessed.ts';
import { setData, write } from './events/write.ts';
import type { Judge } from './machine.ts';
import type { InstalledSkill, Seed, World } from './world.ts';

/** These may lead to another phase, and from there to another run: one that is called, returned to or handed to. */
type MovingEvent =
  | { kind: 'begin' }
  | { kind: 'move'; to: string }
  /** Takes one move that the workflow leaves to the runtime, or a finished run's only open handoff. */
  | { kind: 'onward' }
  | ({ kind: 'verified' } & Verification)
  | { kind: 'committed'; commit: Commit }
  | { kind: 'hand-off'; skill: string | undefined }
  /** The user starts a skill on what this run has left. */
  | { kind: 'followed'; skill: Required<InstalledSkill>; seed: Seed }
  | ({ kind: 'resume' } & Resumption);

/** These concern the run with its callers and callees. */
type ChainEvent =
  | { kind: 'reserved'; driver: string; driving?: Driving }
  /** `omk-skills run` exits, and leaves the run as it is. */
  | { kind: 'released' }
  | ({ kind: 'attached' } & Owner)
  | { kind: 'hook-ran' }
  | { kind: 'command-ran' }
  | ({ kind: 'replied' } & Reply)
  /** The user adds to the task, or changes it. */
  | { kind: 'remarked'; text: string; isUnheard?: boolean }
  | { kind: 'remarks-heard' }
  | { kind: 'stop' }
  | { kind: 'turn-ended' }
  | { kind: 'turn-began' }
  /** The model is at work at this moment. */
  | { kind: 'turn-seen' }
  | { kind: 'pause'; pause: PauseCause }
  | { kind: 'cancel' };

/** These concern the run alone. */
type OwnEvent =
  | { kind: 'write'; patch: Record<string, unknown> }
  /** Replaces the data blocks of those labels. Undefined removes one. */
  | { kind: 'set-data'; blocks: Record<string, string | undefined> }
  | { kind: 'checks-found'; checks: Check[] }
  | ({ kind: 'partly-verified' } & Verification)
  | ({ kind: 'reported' } & Report)
  | { kind: 'review-asked'; role: string }
  | { kind: 'spent'; usage: Usage }
  | { kind: 'wait'; for: NonNullable<Run['waiting']> }
  | ({ kind: 'caught-up' } & CatchUp)
  | ({ kind: 'imported' } & Import);

export type RunEvent = MovingEvent | ChainEvent | OwnEvent;

/** An active run takes every event. Any other ignores all but these. */
const EVENTS_BY_STATUS: Record<Exclude<Run['status'], 'active'>, RunEvent['kind'][]> = {
  // The results of a `verify` that was under way are no less true for a pause.
  paused: [
    'resume',
    'cancel',
    'verified',
    'partly-verified',
    'turn-ended',
    'hook-ran',
    'remarked',
    'set-data',
    'spent',
  ],
  complete: ['hand-off', 'followed', 'onward', 'spent'],
  cancelled: ['resume'],
  failed: ['spent'],
};

export interface Transitioned {
  /** The run that got the event. */
  run: Run;
  /** The run in which the work now stands, if the event led into a phase or resumed one. */
  entered?: Run;
  /** Every run that has to be saved, new ones included. */
  changed: Run[];
  ticks: Tick[];
}

/**
 * The only way in which a run changes. It writes to none of the runs that it is given, and throws a `Refusal` for an
 * event that is not allowed.
 */
export function transition(run: Run, event: RunEvent, world: World): Transitioned {
  if (run.status !== 'active' && !EVENTS_BY_STATUS[run.status].includes(event.kind))
    return { run, changed: [], ticks: [] };
  const draft = new Draft(world);
  const judge = draft.edit(run);
  const entered = apply(draft, judge, event);
  return { run: judge.run, entered, changed: draft.runs(), ticks: draft.ticks };
}

function apply(draft: Draft, judge: Judge, event: RunEvent): Run | undefined {
  switch (event.kind) {
    case 'begin':
      return begin(draft, judge);
    case 'move':
      return move(draft, judge, event.to);
    case 'onward':
      return goOnward(draft, judge);
    case 'verified':
      draft.editChain(judge.run).forEach(noteSnapshot);
      recordResults(judge, event);
      return judge.run.status === 'active' ? moveByItself(draft, judge, 'verify') : undefined;
    case 'committed':
      return moveAfterCommit(draft, judge, event.commit);
    case 'hand-off':
      return handOff(draft, judge, event.skill);
    case 'followed':
      return followWith(draft, judge, event.skill, event.seed);
    case 'resume':
      return resume(draft, judge, event);
    default:
      record(draft, judge, event);
      return undefined;
  }
}

function record(draft: Draft, judge: Judge, event: ChainEvent | OwnEvent): unknown {
  const chain = (): Judge[] => draft.editChain(judge.run);
  switch (event.kind) {
    case 'reserved':
      return reserve(chain(), event.driver, event.driving);
    case 'released':
      return chain().forEach(release);
    case 'attached':
      return attach(chain(), event);
    case 'hook-ran':
      return chain().forEach(recordHook);
    case 'command-ran':
      return recordCommand(judge, chain());
    case 'replied':
      return recordReply(judge, chain(), event);
    case 'remarked':
      return recordRemark(chain(), event.text, event.isUnheard);
    case 'remarks-heard':
      return chain().forEach(markRemarksHeard);
    case 'stop':
      return stop(judge, chain());
    case 'turn-ended':
      for (const one of chain()) takeBackTicks(draft, one);
      return chain().forEach(endTurn);
    case 'turn-began':
      return chain().forEach(beginTurn);
    case 'turn-seen':
      for (const one of chain()) noteWork(one, one.facts.snapshot());
      return;
    case 'pause':
      return pauseChain(chain(), event.pause);
    case 'cancel':
      return chain().forEach(cancel);
    case 'write':
      return write(judge, event.patch);
    case 'set-data':
      return setData(judge, event.blocks);
    case 'checks-found':
      return joinChecks(judge, event.checks);
    case 'partly-verified':
      return recordPartialRun(judge, event);
    case 'reported':
      return recordReport(judge, event);
    case 'review-asked':
      return handBackForReview(judge, event.role);
    case 'spent':
      return addUsage(judge, event.usage);
    case 'wait':
      return Object.assign(judge.run, { waiting: event.for });
    case 'caught-up':
      return catchUp(judge, event);
    case 'imported':
      return importState(judge, event);
  }
}
