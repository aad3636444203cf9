import { statSync } from 'node:fs';
import type { Diagnostic } from '../diagnostic.ts';

interface Kept {
  stamp: string;
  context: string;
  value: unknown;
  diagnostics: Diagnostic[];
}

let kept: Map<string, Kept> | undefined;

/** For a process that reads the same packs again and again: an unchanged skill or role then stays the same object. */
export function reuseUnchangedFiles(): void {
  kept ??= new Map();
}

/** `read` must depend on nothing but the files and `context`. */
export function readOrReuse<Value>(
  files: [string, ...string[]],
  context: string,
  diagnostics: Diagnostic[],
  read: (diagnostics: Diagnostic[]) => Value,
): Value {
  if (!kept) return read(diagnostics);
  const stamp = files.map(readStamp).join('\0');
  let reading = kept.get(files[0]);
  if (reading?.stamp !== stamp || reading.context !== context) {
    const found: Diagnostic[] = [];
    reading = { stamp, context, value: read(found), diagnostics: found };
    kept.set(files[0], reading);
  }
  for (const diagnostic of reading.diagnostics) diagnostics.push(diagnostic);
  return reading.value as Value;
}

let unsure = 0;

function readStamp(file: string): string {
  const { ino, size, mode, ctimeMs } = statSync(file);
  // A second write within one tick of the file system's clock would leave no trace, so a fresh file never matches.
  const tickMs = ctimeMs % 10 === 0 ? 2000 : 20;
  return Date.now() - ctimeMs < tickMs ? String(unsure++) : `${file} ${ino} ${size} ${mode} ${ctimeMs}`;
}
