import { existsSync, readFileSync } from 'node:fs';
import { asRecord } from '@omk-skills/adapter-kit/basics';

const GOAL_RECORD = '{"type":"goal.';

/** Whether a goal is active, by the last record in an agent's transcript that says so. No payload does. */
export function hasActiveGoal(transcript: string): boolean {
  if (!transcript || !existsSync(transcript)) return false;
  const records = readFileSync(transcript);
  let start = records.lastIndexOf(GOAL_RECORD);
  for (; start > 0; start = records.lastIndexOf(GOAL_RECORD, start - 1)) {
    const end = records.indexOf('\n', start);
    const { type, status } = asRecord(records.toString('utf8', start, end < 0 ? undefined : end));
    if (type === 'goal.create' || type === 'goal.clear') return type === 'goal.create';
    if (type === 'goal.update' && status) return status === 'active';
  }
  return false;
}
