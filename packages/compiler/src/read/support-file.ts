import { readFileSync, statSync } from 'node:fs';
import type { OutputFile } from '@omk-skills/adapter-kit/build';

/** A file that goes into a bundle as it is. It is read only when its bytes are wanted, which lint never does. */
export function referToFile(path: string, file: string): OutputFile {
  let contents: Uint8Array | undefined;
  return {
    path,
    executable: (statSync(file).mode & 0o111) !== 0,
    get contents() {
      contents ??= readFileSync(file);
      return contents;
    },
  };
}
