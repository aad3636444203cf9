import { dirname } from 'node:path';
import type { Adapter } from '@omk-skills/adapter-kit/build';
import { routeTo } from '@omk-skills/project';

/** One file as seen from another, which reads the same wherever the command was run. */
export function shortPath(file: string, seenFrom: string): string {
  return routeTo(dirname(seenFrom), file);
}

/** "A", "A and B", "A, B and C". */
export function titles(adapters: Adapter[]): string {
  return adapters
    .map(({ title }) => title)
    .join(', ')
    .replace(/, (?!.*, )/, ' and ');
}

export function codePoint(char: string): string {
  return `U+${(char.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
}

/** A line that names a harness was written with the differences between them in mind. */
export function namesHarness(line: string, adapters: Adapter[]): boolean {
  // A title of two letters is also a word, or part of one.
  return adapters.some(({ title }) => title.length > 2 && line.includes(title));
}
