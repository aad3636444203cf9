// Every event and every command is a new process, which would spend a third of its time compiling the engine. So
// V8's compiled code is kept, in the user's own folder, where a sandboxed model cannot write. Node 20 has no cache
// of its own for this.
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type * as Vm from 'node:vm';
import { removeFile, replaceFile } from '@omk-skills/project/file-changes';
import { fileName } from '@omk-skills/project/paths';
import { userStateFile } from '@omk-skills/project/user-state';

const KEPT_MS = 30 * 24 * 60 * 60 * 1000;
const loaded = new Map<string, unknown>();

/** Like `require`, for one of the bundle's CommonJS files. What that requires from beside it is cached too. */
export function requireCached(file: string, requireBuiltin: (name: string) => unknown): unknown {
  if (loaded.has(file)) return loaded.get(file);
  const { Script } = requireBuiltin('node:vm') as typeof Vm;
  const cacheFile = userStateFile(process.env, 'code', fileName(`${process.version} ${file}`));
  // V8 itself only compares the length of the source.
  const { size, mtimeMs, ctimeMs } = statSync(file);
  const stamp = Buffer.from(`${file} ${size} ${mtimeMs} ${ctimeMs}\n`);
  const cachedData = cacheFile ? readCache(cacheFile, stamp) : undefined;
  const source = `(function (module, exports, require, __filename, __dirname) {${readFileSync(file, 'utf8')}\n})`;
  const script = new Script(source, { filename: file, cachedData });
  // By the end, it also holds the functions that were compiled on their first call.
  if (cacheFile && (!cachedData || script.cachedDataRejected))
    process.once('exit', () => writeCache(cacheFile, Buffer.concat([stamp, script.createCachedData()])));

  const module = { exports: {} };
  const requireBeside = (name: string): unknown =>
    name.startsWith('./') ? requireCached(join(dirname(file), name), requireBuiltin) : requireBuiltin(name);
  script.runInThisContext()(module, module.exports, requireBeside, file, dirname(file));
  loaded.set(file, module.exports);
  return module.exports;
}

function readCache(file: string, stamp: Buffer): Buffer | undefined {
  try {
    const bytes = readFileSync(file);
    return bytes.subarray(0, stamp.length).equals(stamp) ? bytes.subarray(stamp.length) : undefined;
  } catch {
    // There is none yet.
    return undefined;
  }
}

function writeCache(file: string, bytes: Buffer): void {
  const dir = dirname(file);
  const temporary = `${file}.${Math.random()}.tmp`;
  try {
    mkdirSync(dir, { recursive: true, mode: 0o700 });
    // Flushed, because V8 does not check the bytes that a crash might leave.
    replaceFile(file, temporary, () => writeFileSync(temporary, bytes, { flush: true }));
    for (const name of readdirSync(dir))
      if (Date.now() - statSync(join(dir, name)).mtimeMs > KEPT_MS) removeFile(join(dir, name));
  } catch {
    // A sandbox keeps the home folder read-only. The next hook runs outside it.
  }
}
