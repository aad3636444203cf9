import { closeSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import type { OutputFile } from '@omk-skills/adapter-kit/build';

/** A file that goes into a bundle as it is. It is read only when its bytes are wanted, which lint never does. */
export function referToFile(path: string, file: string): OutputFile {
  let contents: Uint8Array | undefined;
  return {
    path,
    executable: isExecutableFile(file),
    get contents() {
      contents ??= readFileSync(file);
      return contents;
    },
  };
}

/** Windows has no such mark. There `#!` stands for it, so that what is packed on Windows runs elsewhere. */
export function isExecutableFile(file: string): boolean {
  if (process.platform !== 'win32') return (statSync(file).mode & 0o111) !== 0;
  const start = Buffer.alloc(2);
  const descriptor = openSync(file, 'r');
  try {
    readSync(descriptor, start);
  } finally {
    closeSync(descriptor);
  }
  return start.toString() === '#!';
}
