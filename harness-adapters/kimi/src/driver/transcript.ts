import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Json, Program } from '@omk-skills/adapter-kit/driver';

const QUIET_MS = 500;
// On a busy machine the transcript is written a second late. A turn that is due may also never come: a built-in
// command starts none, and a goal can stop without a record.
const QUIET_WITH_TURN_DUE_MS = 3000;

/** The main agent's records. ACP reports only a prompt's first turn, and leaves out what hooks say. */
export function readTranscript(home: string, sessionId: string): Json[] {
  const sessions = join(home, '.kimi-code/sessions');
  const file = readdirSync(sessions)
    .map((workspace) => join(sessions, workspace, sessionId, 'agents/main/wire.jsonl'))
    .find(existsSync);
  const wholeLines = file ? readFileSync(file, 'utf8').split('\n').slice(0, -1) : [];
  return wholeLines.map((line) => JSON.parse(line));
}

function isBusy(records: Json[]): boolean {
  const turn = records.findLast(({ type }) => type === 'turn.prompt' || type === 'turn.ended');
  const tasks = (type: string): string[] =>
    records.filter((record) => record.type === type).map(({ info }) => info.taskId);
  const ended = tasks('task.terminated');
  return turn?.type === 'turn.prompt' || tasks('task.started').some((id) => !ended.includes(id));
}

function hasActiveGoal(records: Json[]): boolean {
  const last = records.findLast(
    ({ type, status }) =>
      type === 'goal.create' || type === 'goal.clear' || (type === 'goal.update' && status),
  );
  return last?.type === 'goal.create' || last?.status === 'active';
}

/** The prompt's own turn, or the one that tells the model of a task's end. */
function lacksTurn(records: Json[]): boolean {
  const last = (wanted: string): number => records.findLastIndex(({ type }) => type === wanted);
  return last('turn.ended') < 0 || last('task.terminated') > last('llm.request');
}

/** Waits out the turns that a goal or a background task starts, and returns the records from `start` on. */
export function recordsUntilIdle(
  program: Program,
  read: () => Json[],
  start: number,
  isHookRunning: () => boolean = () => false,
): Promise<Json[]> {
  let seen = { count: -1, at: 0 };
  return program.until(() => {
    const records = read();
    // The Stop hook runs after the turn has ended, and may start another.
    if (records.length !== seen.count || isHookRunning()) seen = { count: records.length, at: Date.now() };
    const fresh = records.slice(start);
    const isTurnDue = lacksTurn(fresh) || hasActiveGoal(records);
    const quiet = Date.now() - seen.at >= (isTurnDue ? QUIET_WITH_TURN_DUE_MS : QUIET_MS);
    return quiet && !isBusy(fresh) ? fresh : undefined;
  });
}

/** What the TUI shows for a record: the model's words, a hook's message, or a turn's error. */
export function shownText(record: Json): string[] {
  const texts = (message: Json): string[] => message.content.flatMap((part: Json) => part.text ?? []);
  switch (record.type) {
    case 'agent.message.appended':
      return record.message.message.role === 'assistant' ? texts(record.message.message) : [];
    case 'context.append_message':
      return record.message.origin?.kind === 'hook_result' ? texts(record.message) : [];
    case 'turn.ended':
      return record.error ? [record.error.message] : [];
    default:
      return [];
  }
}
