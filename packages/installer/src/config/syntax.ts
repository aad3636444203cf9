import type { ValuePath } from '@omk-skills/adapter-kit/install';
import type { ConfigMemory } from '@omk-skills/schema';

/** Edits in one file format. Each leaves all other bytes alone, and `remove` is the inverse of `append`. */
export interface Syntax {
  /** Undefined for a text without a value. Throws a `ConfigSyntaxError`. */
  parse(text: string): unknown;
  /** Adds a last item to the list, creating what is missing, and notes in `memory` what `remove` will need. */
  append(text: string, list: string[], item: unknown, memory: ConfigMemory): string;
  replace(text: string, path: ValuePath, item: unknown): string;
  /** Removes an item, and whatever only held it. */
  remove(text: string, path: ValuePath, memory: ConfigMemory): string;
}

export class ConfigSyntaxError extends Error {
  readonly offset: number;

  constructor(message: string, offset: number) {
    super(message);
    this.offset = offset;
  }
}

export function splice(text: string, start: number, end: number, insert = ''): string {
  return text.slice(0, start) + insert + text.slice(end);
}

export function lineEnding(text: string): string {
  return text.includes('\r\n') ? '\r\n' : '\n';
}

export function lineStart(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
}
