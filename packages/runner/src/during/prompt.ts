import { join } from 'node:path';
import { PROMPT_NOTES } from '@omk-skills/messages';
import { LOGS_DIR } from '@omk-skills/project/paths';
import { ensureDir, writeWhole } from '@omk-skills/project/storage';
import { messageFile } from '../commit/message.ts';
import type { Progress } from '../progress.ts';

/** A hook's answer is small in some harnesses, and would cut a longer task. */
const LONGEST_BRIEFED_TASK = 1000;

/** A command, and never a reply: no answer or approval can be read from it. */
export function continuePrompt(skill: string): string {
  return `$${skill} continue`;
}

/** The first words of a conversation. The hook knows the run by its id, and briefs the model on the task. */
export function preparePrompt(root: string, run: Progress, followsHang: boolean): string {
  const notes = [
    run.task.length > LONGEST_BRIEFED_TASK && PROMPT_NOTES.longTask(saveTask(root, run)),
    run.isCommitRefused && PROMPT_NOTES.commitRefused(messageFile(run.run_id)),
    followsHang && PROMPT_NOTES.hung,
  ];
  return [continuePrompt(run.outermost), ...notes].filter(Boolean).join('. ');
}

function saveTask(root: string, { run_id, task }: Progress): string {
  const dir = `${LOGS_DIR}/${run_id}`;
  ensureDir(root, join(root, dir));
  writeWhole(join(root, dir, 'task.md'), `${task}\n`);
  return `${dir}/task.md`;
}
