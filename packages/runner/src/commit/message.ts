import { join } from 'node:path';
import { LOGS_DIR } from '@omk-skills/project/paths';
import { ensureDir, readIfFile, writeWhole } from '@omk-skills/project/storage';
import type { RunReader } from '@omk-skills/runs';
import type { Run } from '@omk-skills/schema';
import { maskSecrets } from '@omk-skills/text';
import { getMachine } from '@omk-skills/workflow';
import { oneLine, shorten } from '../display.ts';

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
  const written = readIfFile(file);
  writeWhole(file, written?.trim() ? written : composeMessage(run));
  return file;
}

function composeMessage(run: Run): string {
  const whole = maskSecrets(oneLine(run.pass?.title || run.task || run.skill));
  const title = chooseOpening(run) + whole;
  const subject = shorten(title, LONGEST_SUBJECT);
  return subject === title ? `${subject}\n` : `${subject}\n\n${shorten(whole, LONGEST_BODY)}\n`;
}

function chooseOpening({ definition, handed_back, committed_until, pass }: Run): string {
  if (getMachine(definition).phases.get(handed_back?.to ?? '')?.outcome === 'left-open')
    return 'Partly done: ';
  // What a plan's run has left to commit came after its tasks, as the fixes for a last review do.
  return committed_until && !pass ? 'Follow-up: ' : '';
}
