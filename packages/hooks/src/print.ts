import { writeSync } from 'node:fs';

/** Writes all of `text` to stdout, without the cost of loading Node's streams where it can. */
export function print(text: string): void {
  const bytes = Buffer.from(text);
  let written = 0;
  try {
    // A Windows console reads raw bytes in its own code page.
    while (process.platform !== 'win32' && written < bytes.length) written += writeSync(1, bytes, written);
  } catch {
    // A pipe that is full and does not block. The stream waits for its reader.
  }
  if (written < bytes.length) process.stdout.write(bytes.subarray(written));
}
