import { accessSync, appendFileSync, constants, readFileSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sha256 } from '@omk-skills/adapter-kit/build';
import { listFolder } from '@omk-skills/adapter-kit/install';
import { waitWhileInUse } from '@omk-skills/project/in-use';
import type { FileState, Transaction } from './change.ts';
import { readChunks } from './chunks.ts';

const FORMAT = 2;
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

/** What it takes to undo a transaction. */
export interface Undo {
  create: string[];
  changes: { file: string; before?: Omit<FileState, 'hash'>; after?: { hash: string } }[];
}

interface Header {
  format: number;
  create: string[];
  changes: { file: string; before?: { hash: string; mode: number }; after?: { hash: string } }[];
  /** Where each former content lies after the header's line, by its hash. */
  copies: Record<string, { start: number; size: number }>;
}

/** One line of JSON, then the bytes of each file that will be replaced. */
export function writeJournal(journal: string, { create, changes }: Transaction): void {
  const originals = new Map(changes.flatMap(({ file, before }) => (before ? [[before.hash, file]] : [])));
  const header: Header = {
    format: FORMAT,
    create,
    changes: changes.map(({ file, before, after }) => ({
      file,
      before: before && { hash: before.hash, mode: before.mode },
      after: after && { hash: after.hash },
    })),
    copies: {},
  };
  let start = 0;
  for (const [hash, file] of originals) {
    const { size } = statSync(file);
    header.copies[hash] = { start, size };
    start += size;
  }
  // It holds copies of the user's configs.
  writeFileSync(journal, `${JSON.stringify(header)}\n`, { mode: 0o600, flag: 'wx' });
  for (const file of originals.values()) for (const chunk of readChunks(file)) appendFileSync(journal, chunk);
}

/** Undefined for a journal that was itself cut short, when nothing had been changed yet. */
export function readJournal(journal: string): Undo | undefined {
  const bytes = waitWhileInUse(() => readFileSync(journal));
  const headerEnd = bytes.indexOf('\n') + 1 || bytes.length;
  let header: Header;
  try {
    header = JSON.parse(bytes.toString('utf8', 0, headerEnd));
  } catch {
    return undefined;
  }
  if (header.format === 1) return fromFormat1(bytes.toString());
  if (header.format !== FORMAT)
    throw new Error(`${journal} was left by a newer omk-skills. Run that version again to finish its work.`);
  const copies = bytes.subarray(headerEnd);
  if (Object.values(header.copies).some(({ start, size }) => start + size > copies.length)) return undefined;
  const copyOf = (hash: string): Buffer => {
    const { start = 0, size = 0 } = header.copies[hash] ?? {};
    return copies.subarray(start, start + size);
  };
  return {
    create: header.create,
    changes: header.changes.map(({ file, before, after }) => ({
      file,
      before: before && { mode: before.mode, contents: copyOf(before.hash) },
      after,
    })),
  };
}

/** It held both sides of each change, in base64. */
function fromFormat1(text: string): Undo {
  return JSON.parse(text, (key, value) => {
    if (key === 'contents') return Buffer.from(value, 'base64');
    return key === 'after' ? { hash: sha256(value.contents) } : value;
  }).transaction;
}

/** This user's journals, and whether another process is still at work on each. */
export function findJournals(home: string): { file: string; active: boolean }[] {
  const dir = journalDir(home);
  return listFolder(dir).flatMap((name) => {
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
