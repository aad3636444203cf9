import { dirname, relative, sep } from 'node:path';

/** One file as seen from another, which reads the same wherever the command was run. */
export function shortPath(file: string, seenFrom: string): string {
  return relative(dirname(seenFrom), file).replaceAll(sep, '/');
}
