import { type OutputFile, sha256 } from '@omk-skills/adapter-kit/build';
import { remember } from './remember.ts';

// Every harness's copy of a support file shares one buffer.
const hashOfBytes = remember((bytes: Uint8Array) => sha256(bytes));

export const hashFile = remember(
  (file: OutputFile): string =>
    file.stored?.hash ??
    (typeof file.contents === 'string' ? sha256(file.contents) : hashOfBytes(file.contents)),
);
