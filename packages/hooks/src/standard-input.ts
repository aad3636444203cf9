import { readSync } from 'node:fs';
import { decodeText } from '@omk-skills/text';

/** Stops at the limit, so that an endless or huge input costs no more. */
export function readStandardInput(maxBytes: number): string {
  const bytes = Buffer.alloc(maxBytes);
  let length = 0;
  for (let got = -1; got !== 0 && length < maxBytes; length += got)
    got = readSync(0, bytes, length, maxBytes - length, null);
  return decodeText(bytes.subarray(0, length));
}
