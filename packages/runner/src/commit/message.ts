import { join } from 'node:path';
import { LOGS_DIR } from '@omk-skills/project/paths';
import { ensureDir, readIfFile, writeWhole } from '@omk-skills/project/storage';
import type { RunReader } from '@omk-skills/runs';
import type { Run } from '@omk-skills/schema';
import { maskSecrets } from '@omk-skills/text';
import { oneLine, shorten } from '../display.ts';
import { findTaskTitle } from '../progress.ts';

const LONGEST_SUBJECT = 72;
const LONGEST_BODY = 1000;

/** From the project's root. The model can rewrite it, for a hook that wants messages in a form of its own. */
export function messageFile(runId: string): string {
  return `${LOGS_DIR}/${runId}/commit-message.txt`;
}

/** Writes the run's message unless it has one, and gives its file. */
export function saveMessage(runs: RunReader, run: Run): string {
  const { root } = runs.project;
  const file = join(root, messageFile(run.run_id));
  ensureDir(root, join(root, LOGS_DIR, run.run_id));
  writeWhole(file, readIfFile(file)?.trim() ? (readIfFile(file) ?? '') : composeMessage(runs, run));
  return file;
}

function composeMessage(runs: RunReader, run: Run): string {
  const text = (run.pass && findTaskTitle(runs, run)) || run.task || run.skill;
  const whole = maskSecrets(oneLine(text));
  // What a plan's run has left to commit came after its tasks, as the fixes for a last review do.
  const title = run.committed_until && !run.pass ? `Follow-up: ${whole}` : whole;
  const subject = shorten(title, LONGEST_SUBJECT);
  return subject === title ? `${subject}\n` : `${subject}\n\n${shorten(whole, LONGEST_BODY)}\n`;
}
