// One step may change several runs, as when a pass returns and the next begins. A kill must leave all or none of that.
import { existsSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { staysInside } from '@omk-skills/project';
import { moveFile, removeFile } from '@omk-skills/project/file-changes';
import { STATE_DIR } from '@omk-skills/project/paths';
import { ensureDir, randomId, readIfFile, writeWhole } from '@omk-skills/project/storage';
import { asList, asText, parseObject } from '@omk-skills/text';
import { saveUnlessBusyCopy } from './copies.ts';

const journalFile = (root: string): string => join(root, STATE_DIR, 'journal');
const draftOf = (file: string, id: string): string => `${file}.${id}.tmp`;

/** Writes a draft of each file, and then the list of them. From there on, any later writer can finish the job. */
export function writeTogether(root: string, texts: [file: string, text: string][]): void {
  const id = randomId();
  const files = texts.map(([file]) => file);
  try {
    for (const [file, text] of texts) writeFileSync(draftOf(file, id), text, { flag: 'wx', mode: 0o600 });
    const names = files.map((file) => relative(join(root, STATE_DIR), file));
    writeWhole(journalFile(root), JSON.stringify({ format: 1, id, files: names }));
  } catch (error) {
    for (const file of files) removeFile(draftOf(file, id));
    throw error;
  }
  putInPlace(root, files, id);
}

export function hasUnfinishedWrites(root: string): boolean {
  return existsSync(journalFile(root));
}

/** Only under the lock. */
export function finishWrites(root: string): void {
  if (!hasUnfinishedWrites(root)) return;
  const { id, files } = parseObject(readIfFile(journalFile(root)) ?? '') ?? {};
  const folder = join(root, STATE_DIR);
  const inside = asList(files)
    .map((name) => join(folder, asText(name)))
    .filter((file) => /^\w+$/.test(asText(id)) && staysInside(folder, file));
  for (const file of inside) ensureDir(root, dirname(file));
  putInPlace(root, inside, asText(id));
}

function putInPlace(root: string, files: string[], id: string): void {
  for (const file of files) {
    const draft = draftOf(file, id);
    if (existsSync(draft)) saveUnlessBusyCopy(root, file, () => moveFile(draft, file));
    removeFile(draft);
  }
  removeFile(journalFile(root));
}
