import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type { OutputFile } from '@omk-skills/adapter-kit/build';
import { Header, Pax } from 'tar';

const BLOCK = 512;
// npm's own fixed date, so that the same files give the same bytes.
const MTIME = new Date('1985-10-26T08:15:00Z');

/** Writes an npm tarball of the files. It streams, since a large file is in it once for each harness. */
export function writeArchive(files: OutputFile[], tarball: string): Promise<void> {
  return pipeline(generateBlocks(files), createGzip(), createWriteStream(tarball));
}

function* generateBlocks(files: OutputFile[]): Generator<Uint8Array> {
  for (const { path, contents, executable } of files) {
    const body = typeof contents === 'string' ? Buffer.from(contents) : contents;
    const name = `package/${path}`;
    const header = new Header({
      path: name,
      type: 'File',
      size: body.length,
      mode: executable ? 0o755 : 0o644,
      uid: 0,
      gid: 0,
      mtime: MTIME,
    });
    const block = Buffer.alloc(BLOCK);
    if (header.encode(block)) yield new Pax({ path: name, mtime: MTIME }).encode();
    yield* [block, body, Buffer.alloc((BLOCK - (body.length % BLOCK)) % BLOCK)];
  }
  yield Buffer.alloc(2 * BLOCK);
}
