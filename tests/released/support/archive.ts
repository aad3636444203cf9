// A folder as one compressed file that can be restored anywhere, at any time.
import assert from 'node:assert';
import { createHash } from 'node:crypto';
import {
  chmodSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { brotliCompressSync, brotliDecompressSync, constants, inflateSync } from 'node:zlib';

interface Entry {
  path: string;
  /** One character to a byte. A folder has none. */
  bytes?: string;
  mode: number;
  mtime: number;
}

const ROOT_MARK = '<released-root>';
const ISO_TIME = /\d{4}-\d\d-\d\dT[\d:.]+Z/g;

const hash = (bytes: string) => createHash('sha256').update(bytes, 'latin1').digest('hex');

export function compress(bytes: string | Buffer) {
  // The window spans the copies of the runtime that each harness gets.
  return brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_LGWIN]: 24 } });
}

/** Replaces a text in every file, and then the hashes that receipts and journals hold of the changed files. */
function replaceText(entries: Entry[], from: string, to: string) {
  const hashes = new Map<string, string>();
  for (const entry of entries.filter(({ bytes }) => bytes?.includes(from))) {
    const before = hash(entry.bytes);
    entry.bytes = entry.bytes.replaceAll(from, to);
    hashes.set(before, hash(entry.bytes));
  }
  for (const [before, after] of hashes) replaceText(entries, before, after);
}

/** A snapshot's index is named by a hash of the absolute paths of its checkout and of git's folder for that. */
function nameIndex(root: string, path: string) {
  const checkout = path.slice(0, path.lastIndexOf('/.omk/snapshots/'));
  const [project, worktree] = checkout.split('/.omk/worktrees/');
  const gitDir = worktree ? `${project}/.git/worktrees/${worktree}` : `${project}/.git`;
  return hash(`${join(root, checkout)}\0${join(root, gitDir)}`).slice(0, 20);
}

function move(entries: Entry[], from: string, to: string) {
  replaceText(entries, from, to);
  for (const entry of entries.filter(({ path }) => /\/\.omk\/snapshots\/[\w.]*indexes\//.test(path))) {
    assert(entry.path.includes(nameIndex(from, entry.path)), `${entry.path} has an unknown name.`);
    entry.path = entry.path.replace(nameIndex(from, entry.path), nameIndex(to, entry.path));
  }
}

function readEntries(root: string): Entry[] {
  return readdirSync(root, { recursive: true, withFileTypes: true }).map((one) => {
    const file = join(one.parentPath, one.name);
    const { mode, mtimeMs } = statSync(file);
    return {
      path: relative(root, file).replaceAll(sep, '/'),
      bytes: one.isFile() ? readFileSync(file, 'latin1') : undefined,
      mode: mode & 0o777,
      mtime: Math.round(mtimeMs),
    };
  });
}

/** What a file says, once git's compression is taken off. */
function readPlainText({ path, bytes = '' }: Entry) {
  assert(!path.endsWith('.pack'), `${path} cannot be searched.`);
  const isObject = /\/objects\/\w\w\/\w+$/.test(path);
  return isObject ? inflateSync(Buffer.from(bytes, 'latin1')).toString('latin1') : bytes;
}

/** Refuses to save a folder in which one of `localPaths` is left. `leftOut` has the starts of paths. */
export function saveArchive(file: string, root: string, localPaths: string[], leftOut: string[]) {
  const entries = readEntries(root)
    .filter(({ path }) => !leftOut.some((start) => path.startsWith(start)))
    .sort((a, b) => (a.path < b.path ? -1 : 1));
  move(entries, root, ROOT_MARK);
  // As after an upgrade of Node, the one that ran the install is gone.
  replaceText(entries, process.execPath, '/opt/old-node/bin/node');
  for (const entry of entries)
    for (const local of localPaths)
      assert(!`${entry.path}\n${readPlainText(entry)}`.includes(local), `${entry.path} names ${local}.`);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, compress(JSON.stringify(entries)));
}

/** Moves the times in the text by that many milliseconds. */
export function shiftTimes(text: string, shift: number) {
  return text.replace(ISO_TIME, (time) => new Date(Date.parse(time) + shift).toISOString());
}

export const findLatestTime = (text: string) => Math.max(...text.match(ISO_TIME).map(Date.parse));

/** Restores it as if it had been written that many minutes ago. */
export function restoreArchive(file: string, root: string, minutesAgo = 1) {
  const entries: Entry[] = JSON.parse(brotliDecompressSync(readFileSync(file)).toString());
  move(entries, ROOT_MARK, root.replaceAll(sep, '/'));
  const shift = Date.now() - minutesAgo * 60_000 - Math.max(...entries.map(({ mtime }) => mtime));
  for (const { path, bytes, mode, mtime } of entries) {
    const target = join(root, path);
    mkdirSync(bytes === undefined ? target : dirname(target), { recursive: true });
    if (bytes === undefined) continue;
    const holdsTimes = path.includes('/.omk/state/') || path.endsWith('/undo.json');
    writeFileSync(target, holdsTimes ? shiftTimes(bytes, shift) : bytes, 'latin1');
    chmodSync(target, mode);
    utimesSync(target, new Date(mtime + shift), new Date(mtime + shift));
  }
}
