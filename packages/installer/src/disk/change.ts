import type { OutputFile } from '@omk-skills/adapter-kit/build';
import { hashFile } from '@omk-skills/compiler';

/** What a file holds. A pack may be far larger than memory allows, so plans compare hashes and copy files. */
export interface FileState {
  hash: string;
  mode: number;
  /** With `source`, this reads that file each time. */
  readonly contents: Buffer;
  /** A file that has these bytes. */
  source?: string;
}

/** One file, before and after; a side is missing where the file does not exist. */
export interface Change {
  file: string;
  before?: FileState;
  after?: FileState;
}

/** Folders are created first and, if they are empty by then, removed last. */
export interface Transaction {
  create: string[];
  changes: Change[];
  prune: string[];
}

export function toFileState(file: OutputFile, mode = file.executable ? 0o755 : 0o644): FileState {
  return {
    hash: hashFile(file),
    mode,
    source: file.stored?.file,
    get contents() {
      const { contents } = file;
      return Buffer.isBuffer(contents) ? contents : Buffer.from(contents);
    },
  };
}

export function sameContents(a: { hash: string } | undefined, b: { hash: string } | undefined): boolean {
  return a?.hash === b?.hash;
}
