import { createHash } from 'node:crypto';

export interface OutputFile {
  /** From the bundle's root, with forward slashes. */
  path: string;
  contents: string | Uint8Array;
  executable?: boolean;
  /** Where these bytes already are. `contents` then reads them, so a caller that can copy should. */
  stored?: { file: string; hash: string };
}

export function jsonFile(path: string, value: unknown): OutputFile {
  return { path, contents: `${JSON.stringify(value, null, 2)}\n` };
}

export function sha256(contents: string | Uint8Array): string {
  return createHash('sha256').update(contents).digest('hex');
}
