import { posix } from 'node:path';
import { matchInLines } from '../match-in-lines.ts';
import type { Document, Report } from '../types.ts';

const WORD = /[\p{L}\p{N}_./${}~:@-]+/gu;
const WITH_EXTENSION = /\.\w/;
const RELATIVE_FILE = /^[^/$~:][^$:]*\.\w+$/;

/** Whatever in the body could be the relative path of a file, in a link or not. */
export function mentionedPaths({ text, bodyOffset }: Document): { path: string; offset: number }[] {
  return matchInLines(text.slice(bodyOffset), WITH_EXTENSION, WORD)
    .map((match) => ({ path: match[0].replace(/^@|[.:]$/g, ''), offset: bodyOffset + match.index }))
    .filter(({ path }) => RELATIVE_FILE.test(path))
    .map(({ path, offset }) => ({ path: posix.normalize(path), offset }));
}

/** Reports each path that led to a file in the input, from the document or from the top, and no longer does. */
export function reportBrokenPaths(
  document: Document,
  newPath: string,
  { before, after }: Record<'before' | 'after', Set<string>>,
  alive: { start: number; end: number }[],
  report: Report,
): void {
  const seen = new Set<string>();
  for (const { path, offset } of mentionedPaths(document)) {
    if (alive.some(({ start, end }) => start <= offset + 1 && offset < end)) continue;
    const led =
      before.has(posix.join(posix.dirname(document.path), path)) || (path.includes('/') && before.has(path));
    if (led && !seen.has(path) && !after.has(posix.join(posix.dirname(newPath), path)))
      report(
        'lost',
        `${path} is not at that path in the pack. Put what a skill needs in its folder.`,
        offset,
      );
    seen.add(path);
  }
}
