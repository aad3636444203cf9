// Every event and every command is a new process, which would spend a third of its time compiling. So V8's compiled
// code is kept, in the user's own folder, where a sandboxed model cannot write. Node 20 has no cache of its own.
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type * as Vm from 'node:vm';
import { removeFile, replaceFile } from './file-changes.ts';
import { fileName } from './paths.ts';
import { userStateFile } from './user-state.ts';

const KEPT_MS = 30 * 24 * 60 * 60 * 1000;
const OPENING = Buffer.from('(function (module, exports, require, __filename, __dirname) {');
const CLOSING = Buffer.from('\n})');
const loaded = new Map<string, unknown>();

interface Cache {
  /** V8 compiles a function on its first call, so the code covers only the kinds of work that have been done. */
  works: string[];
  code: Buffer;
}

/**
 * Like `require`, for one of our bundled CommonJS files. What that requires from beside it is cached too. `work`
 * is one word for what the process is about to do, such as a command's name.
 */
export function requireCached(
  file: string,
  work: string,
  requireBuiltin: (name: string) => unknown,
): unknown {
  if (loaded.has(file)) return loaded.get(file);
  const { Script } = requireBuiltin('node:vm') as typeof Vm;
  const cacheFile = findCacheFile(file);
  // V8 itself only compares the length of the source.
  const { size, mtimeMs, ctimeMs } = statSync(file);
  const stamp = `${file} ${size} ${mtimeMs} ${ctimeMs}`;
  const cache = cacheFile ? readCache(cacheFile, stamp) : undefined;
  // Joined as bytes, which spares V8 a copy of the text.
  const source = Buffer.concat([OPENING, readFileSync(file), CLOSING]).toString();
  const script = new Script(source, { filename: file, cachedData: cache?.code });
  const works = cache && !script.cachedDataRejected ? cache.works : [];
  if (cacheFile && !works.includes(work))
    process.once('exit', () =>
      writeCache(cacheFile, stamp, { works: [...works, work], code: script.createCachedData() }),
    );

  const module = { exports: {} };
  const requireBeside = (name: string): unknown =>
    name.startsWith('./')
      ? requireCached(join(dirname(file), name), work, requireBuiltin)
      : requireBuiltin(name);
  script.runInThisContext()(module, module.exports, requireBeside, file, dirname(file));
  loaded.set(file, module.exports);
  return module.exports;
}

function findCacheFile(file: string): string | undefined {
  const { env } = process;
  if (env.NODE_DISABLE_COMPILE_CACHE) return undefined;
  // Under `sudo`, or with HOME=/tmp, the home folder is somebody else's.
  if (process.getuid && findOwner(env.HOME ?? '') !== process.getuid()) return undefined;
  return userStateFile(env, 'code', fileName(`${process.version} ${file}`));
}

function findOwner(dir: string): number | undefined {
  return existsSync(dir) ? statSync(dir).uid : undefined;
}

/** The file has a line of JSON, and then the code. */
function readCache(file: string, stamp: string): Cache | undefined {
  try {
    const bytes = readFileSync(file);
    const lineEnd = bytes.indexOf('\n');
    const head = JSON.parse(bytes.toString('utf8', 0, lineEnd));
    const code = bytes.subarray(lineEnd + 1);
    return head.stamp === stamp && head.length === code.length ? { works: head.works, code } : undefined;
  } catch {
    // There is none yet.
    return undefined;
  }
}

function writeCache(file: string, stamp: string, { works, code }: Cache): void {
  const dir = dirname(file);
  const temporary = `${file}.${Math.random()}.tmp`;
  // V8 copies code that does not begin at a multiple of eight bytes.
  const line = Buffer.from(JSON.stringify({ stamp, works, length: code.length }));
  const padding = Buffer.from('\n'.padStart(8 - (line.length % 8)));
  try {
    mkdirSync(dir, { recursive: true, mode: 0o700 });
    // Flushed, because V8 does not check the bytes that a crash might leave.
    const bytes = Buffer.concat([line, padding, code]);
    replaceFile(file, temporary, () => writeFileSync(temporary, bytes, { flush: true }));
    for (const name of readdirSync(dir))
      if (Date.now() - statSync(join(dir, name)).mtimeMs > KEPT_MS) removeFile(join(dir, name));
  } catch {
    // A sandbox keeps the home folder read-only. The next hook runs outside it.
  }
}
