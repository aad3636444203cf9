import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { asRecord } from '@omk-skills/text';

// Helpers for an adapter's `read` and `meter`.

type Json = Record<string, unknown>;

/** Empty for a line that is no JSON object. */
export function parseJsonLine(line: string): Json {
  try {
    return asRecord(JSON.parse(line));
  } catch {
    return {};
  }
}

export function sumFields(usage: unknown, keys: string[]): number {
  return keys.reduce((sum, key) => sum + (Number(asRecord(usage)[key]) || 0), 0);
}

/** Gives a function for the records that a JSON Lines file has gained since it was last asked about that file. */
export function followJsonLines(): (file: string) => Json[] {
  const offsets = new Map<string, number>();
  return (file) => {
    const offset = offsets.get(file) ?? 0;
    const added = bytesFrom(file, offset);
    // The last line may be half written.
    const end = added.lastIndexOf('\n') + 1;
    offsets.set(file, offset + end);
    return added.toString('utf8', 0, end).split('\n').filter(Boolean).map(parseJsonLine);
  };
}

function bytesFrom(file: string, offset: number): Buffer {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, 'r');
    const bytes = Buffer.alloc(Math.max(0, fstatSync(descriptor).size - offset));
    return bytes.subarray(0, readSync(descriptor, bytes, 0, bytes.length, offset));
  } catch {
    // Not written yet.
    return Buffer.alloc(0);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
