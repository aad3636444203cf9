export interface FileState {
  contents: Buffer;
  mode: number;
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

export function sameContents(a: FileState | undefined, b: FileState | undefined): boolean {
  return a && b ? a.contents.equals(b.contents) : a === b;
}
