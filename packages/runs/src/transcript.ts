import { readTail } from '@omk-skills/project/storage';
import type { Conversation } from '@omk-skills/schema';
import { asText, parseObject } from '@omk-skills/text';
import type { Facts } from '@omk-skills/workflow';

/** When the model last took a step, by the harness's own record. */
export function readLastStep(
  transcript: Conversation['transcript'],
): ReturnType<Facts['lastStepInTranscript']> {
  if (!transcript) return undefined;
  const times = readTail(transcript.file)
    .split('\n')
    .filter((line) => transcript.step_marks.some((mark) => line.includes(mark)))
    // The first line may be cut, and the last half written.
    .slice(-3)
    .map(readTime)
    .filter(Number.isFinite);
  return times.length > 0
    ? { at: new Date(Math.max(...times)).toISOString(), lagMs: transcript.lag_ms }
    : undefined;
}

function readTime(line: string): number {
  const { timestamp, time } = parseObject(line) ?? {};
  return new Date(typeof time === 'number' ? time : asText(timestamp)).getTime();
}
