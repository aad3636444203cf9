import { closeSync, openSync, readSync } from 'node:fs';
import { waitWhileInUse } from '@omk-skills/project/in-use';

const buffer = Buffer.allocUnsafe(2 ** 20);

/** A file's bytes, a piece at a time. Each piece is overwritten by the next. */
export function* readChunks(file: string): Generator<Buffer> {
  const descriptor = waitWhileInUse(() => openSync(file, 'r'));
  try {
    for (let size = readSync(descriptor, buffer); size > 0; size = readSync(descriptor, buffer))
      yield buffer.subarray(0, size);
  } finally {
    closeSync(descriptor);
  }
}
