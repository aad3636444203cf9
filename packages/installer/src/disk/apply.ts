import { existsSync } from 'node:fs';
import { removeFile } from '@omk-skills/project/file-changes';
import { type Change, type FileState, sameContents, type Transaction } from './change.ts';
import { findJournals, ownJournal, readJournal, type Undo, writeJournal } from './journal.ts';
import { isFolder, readState } from './read.ts';
import { getDraftPath, pruneFolders, writeState } from './write.ts';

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
    transaction.changes.forEach(assertUntouched);
    writeJournal(journal, transaction);
    assertAlone(home);
    for (const change of transaction.changes) {
      assertUntouched(change);
      done++;
      writeState(change.file, change.after);
    }
    pruneFolders(transaction.prune);
    removeFile(journal);
  } catch (error) {
    const cause = (error as Error).message.replace(/\.$/, '');
    try {
      const undo = done > 0 ? readJournal(journal) : undefined;
      if (undo) rollBack({ ...undo, changes: undo.changes.slice(0, done) });
      removeFile(journal);
    } catch {
      throw new Error(`${cause}. Fix that and run the command again: it will first undo what was done.`);
    }
    throw new Error(`${cause}. Everything is as it was. Fix that, then try again.`);
  }
}

/** Undoes any run that was killed, and says whether there was one. */
export function recover(home: string): boolean {
  assertAlone(home);
  const journals = findJournals(home);
  for (const { file } of journals) {
    const undo = readJournal(file);
    if (undo) rollBack(undo);
    removeFile(file);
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

/** An upgrade may put a file where a folder was, or the reverse. */
const readFileState = (file: string): FileState | undefined => (isFolder(file) ? undefined : readState(file));

function assertUntouched({ file, before }: Change): void {
  if (!sameContents(readFileState(file), before))
    throw new Error(`${file} was changed by something else meanwhile.`);
}

function rollBack({ create, changes }: Undo): void {
  for (const { file, before, after } of [...changes].reverse()) {
    if (existsSync(getDraftPath(file))) removeFile(getDraftPath(file));
    // Anything else was never written, or has been edited since.
    if (sameContents(readFileState(file), after)) writeState(file, before);
  }
  pruneFolders(create);
}
