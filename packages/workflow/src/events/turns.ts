// Keeps the record of a run's turns. `../turns.ts` reads it.
import type { Turn, TurnPoint } from '@omk-skills/schema';
import { markTaskListsIdle, takeUsersListEdits } from '../checklist/task-list.ts';
import { diffStart } from '../history.ts';
import type { Judge } from '../machine.ts';
import { listTurns, toPoint } from '../turns.ts';
import { correctChecks } from './verified.ts';

/**
 * With no transcript, the model may work for minutes unseen. A turn that has been silent for less than this is taken to
 * have gone on until now, so that Escape and `$cancel` undo in full.
 */
const LONGEST_SILENCE_MS = 5 * 60_000;
/** Where no hooks run, nothing else parts two turns. */
const LONGEST_GAP_BETWEEN_COMMANDS_MS = 60 * 60_000;

/** The user has spoken. If the last turn is still open, it was interrupted. */
export function beginTurn(judge: Judge): void {
  const { run, facts } = judge;
  takeUsersListEdits(judge);
  if (openTurns(judge).at(-1)?.from.at === facts.now && findOpenTurn(judge)) return;
  endUnseenTurn(judge);
  const lastEnd = run.turns?.at(-1)?.to;
  if (lastEnd) correctChecks(judge, lastEnd);
  const { tree, survey } = facts.survey();
  run.turns?.push({ from: { ...toPoint(run, facts.now, tree), survey } });
}

/** The model is seen at work. With `tree`, all up to that snapshot is known to be of this turn. */
export function noteWork(judge: Judge, tree?: string): void {
  const { run, facts } = judge;
  const silence = Date.parse(facts.now) - Date.parse(findOpenTurn(judge)?.seen?.at ?? facts.now);
  if (run.unproven.includes('hooks') && silence > LONGEST_GAP_BETWEEN_COMMANDS_MS) beginTurn(judge);
  const turn = findOpenTurn(judge) ?? reopenTurn(judge);
  turn.seen = tree ? toPoint(run, facts.now, tree) : { ...turn.seen, at: facts.now };
}

/** The same, for what may also happen after a turn has ended, such as the end of a check. */
export function noteSnapshot(judge: Judge): void {
  if (findOpenTurn(judge)) noteWork(judge, judge.facts.snapshot());
}

/** The model is seen to end its turn, so what changes from here on is somebody else's. */
export function endTurn(judge: Judge): void {
  markTaskListsIdle(judge);
  const turn = findOpenTurn(judge);
  if (turn) close(turn, toPoint(judge.run, judge.facts.now, judge.facts.snapshot()));
}

/** Ends the open turn at its last sign of life. What changed after that has no known owner. */
export function endUnseenTurn(judge: Judge): void {
  const { run, facts } = judge;
  const turn = findOpenTurn(judge);
  if (!turn) return;
  const at = estimateTurnEnd(judge);
  if (at !== facts.now) {
    const known = [turn.seen, turn.from].find(
      (point) => point?.tree && point.worktree === run.worktree?.path,
    );
    addUnsure(turn, facts.changedAfter(known?.tree ?? diffStart(run), at));
  }
  close(turn, toPoint(run, at, facts.snapshot()));
}

/** Until when the run's open turn is known to have gone on. */
export function estimateTurnEnd({ run, facts }: Judge): string {
  const turn = listTurns(run).at(-1);
  const seen = turn?.seen?.at ?? (run.turns ? turn?.from.at : undefined) ?? run.updated_at;
  const written = facts.lastStepInTranscript();
  const step = written && written.at >= (turn?.from.at ?? '') ? written : undefined;
  const lastSign = step && step.at > seen ? step.at : seen;
  const longest = step?.lagMs ?? LONGEST_SILENCE_MS;
  return Date.parse(facts.now) - Date.parse(lastSign) <= longest ? facts.now : lastSign;
}

/** The model works with no prompt that was seen, so it may have made what changed since its last turn. */
function reopenTurn(judge: Judge): Turn {
  const { run, facts } = judge;
  const turns = openTurns(judge);
  const lastEnd = turns.at(-1)?.to ?? toPoint(run, run.activated_at, diffStart(run));
  const turn: Turn = { from: { ...lastEnd, at: facts.now, tree_at: lastEnd.at } };
  addUnsure(turn, facts.changedSince(turn.from.tree ?? '') ?? []);
  turns.push(turn);
  return turn;
}

function findOpenTurn(judge: Judge): Turn | undefined {
  const last = openTurns(judge).at(-1);
  return last?.to ? undefined : last;
}

/** A run from before turns were recorded begins with those that its history implies. */
function openTurns({ run }: Judge): Turn[] {
  run.turns ??= listTurns(run).map((turn) => (turn.to ? turn : { ...turn, seen: { at: run.updated_at } }));
  delete run.idle_tree;
  return run.turns;
}

function addUnsure(turn: Turn, paths: string[]): void {
  if (paths.length > 0) turn.unsure = [...new Set([...(turn.unsure ?? []), ...paths])];
}

function close(turn: Turn, end: TurnPoint): void {
  turn.to = end;
  delete turn.seen;
}
