import { gzipSync } from 'node:zlib';
import type { OutputFile } from '@omk-skills/compiler';
import { Header, Pax } from 'tar';

const BLOCK = 512;
// npm's own fixed date, so that the same files give the same bytes.
const MTIME = new Date('1985-10-26T08:15:00Z');

/** An npm tarball of the files. */
export function archive(files: OutputFile[]): Buffer {
  const entries = files.flatMap(({ path, contents, executable }) => {
    const body = Buffer.from(contents);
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
    const needsPax = header.encode(block);
    return [
      ...(needsPax ? [new Pax({ path: name, mtime: MTIME }).encode()] : []),
      block,
      body,
      Buffer.alloc((BLOCK - (body.length % BLOCK)) % BLOCK),
    ];
  });
  return gzipSync(Buffer.concat([...entries, Buffer.alloc(2 * BLOCK)]));
}
