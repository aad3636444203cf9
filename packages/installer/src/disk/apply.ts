import { existsSync, rmSync } from 'node:fs';
import { sameContents, type Transaction } from './change.ts';
import { findJournals, ownJournal, readJournal, writeJournal } from './journal.ts';
import { readState } from './read.ts';
import { draftOf, pruneFolders, writeState } from './write.ts';

/** Makes all the changes or none. The journal lets the next run undo them if this one is killed. */
export function apply(parts: Transaction[], home: string): void {
  const transaction: Transaction = {
    create: parts.flatMap(({ create }) => create),
    changes: parts.flatMap(({ changes }) => changes),
    prune: parts.flatMap(({ prune }) => prune),
  };
  const journal = ownJournal(home);
  let done = 0;
  try {
    writeJournal(journal, transaction);
    assertAlone(home);
    for (const { file, before, after } of transaction.changes) {
      if (!sameContents(readState(file), before))
        throw new Error(`${file} was changed by something else meanwhile.`);
      done++;
      writeState(file, after);
    }
    pruneFolders(transaction.prune);
    rmSync(journal);
  } catch (error) {
    const cause = (error as Error).message.replace(/\.$/, '');
    try {
      if (done > 0) rollBack({ ...transaction, changes: transaction.changes.slice(0, done) });
      rmSync(journal, { force: true });
    } catch {
      throw new Error(`${cause}. Mend that and run the command again: it will first undo what was done.`);
    }
    throw new Error(`${cause}. Everything is as it was. Mend that, then try again.`);
  }
}

/** Undoes any run that was killed, and says whether there was one. */
export function recover(home: string): boolean {
  assertAlone(home);
  const journals = findJournals(home);
  for (const { file } of journals) {
    const transaction = readJournal(file);
    if (transaction) rollBack(transaction);
    rmSync(file);
  }
  return journals.length > 0;
}

export function wasInterrupted(home: string): boolean {
  return findJournals(home).some(({ active }) => !active);
}

function assertAlone(home: string): void {
  const other = findJournals(home).find(({ active }) => active);
  if (other)
    throw new Error(`Another omk-skills is changing these files (see ${other.file}). Wait for it to end.`);
}

function rollBack({ create, changes }: Transaction): void {
  for (const { file, before, after } of [...changes].reverse()) {
    if (existsSync(draftOf(file))) rmSync(draftOf(file));
    // Anything else was never written, or has been edited since.
    if (sameContents(readState(file), after)) writeState(file, before);
  }
  pruneFolders(create);
}
