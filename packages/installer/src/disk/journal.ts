import { accessSync, constants, readFileSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Transaction } from './change.ts';
import { namesIn } from './read.ts';

const FORMAT = 1;
const NAME = /^\.omk-skills-journal-(\d+)\.json$/;
/** No run takes this long, so an older journal's process id has been given to someone else. */
const MAX_RUN_MS = 120_000;

export function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

// In a folder that exists already, so that nothing is created before the journal says so.
const journalDir = (home: string): string => (isWritable(home) ? home : tmpdir());

export const ownJournal = (home: string): string =>
  join(journalDir(home), `.omk-skills-journal-${process.pid}.json`);

export function writeJournal(file: string, transaction: Transaction): void {
  const text = JSON.stringify({ format: FORMAT, transaction }, (key, value) =>
    key === 'contents' ? Buffer.from(value).toString('base64') : value,
  );
  // It holds copies of the user's configs.
  writeFileSync(file, text, { mode: 0o600, flag: 'wx' });
}

/** Undefined for a journal that was itself cut short, when nothing had been changed yet. */
export function readJournal(file: string): Transaction | undefined {
  const text = readFileSync(file, 'utf8');
  let journal: { format: number; transaction: Transaction };
  try {
    journal = JSON.parse(text, (key, value) => (key === 'contents' ? Buffer.from(value, 'base64') : value));
  } catch {
    return undefined;
  }
  if (journal.format === FORMAT) return journal.transaction;
  throw new Error(`${file} was left by a newer omk-skills. Run that version again to finish its work.`);
}

/** This user's journals, and whether another process is still at work on each. */
export function findJournals(home: string): { file: string; active: boolean }[] {
  const dir = journalDir(home);
  return namesIn(dir).flatMap((name) => {
    const pid = Number(NAME.exec(name)?.[1]);
    const stats = pid ? statSync(join(dir, name), { throwIfNoEntry: false }) : undefined;
    if (!stats || stats.uid !== (process.getuid?.() ?? stats.uid)) return [];
    return [
      {
        file: join(dir, name),
        active: pid !== process.pid && Date.now() - stats.mtimeMs < MAX_RUN_MS && isRunning(pid),
      },
    ];
  });
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
