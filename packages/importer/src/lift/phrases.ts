import type { Adapter } from '@omk-skills/adapter-kit/build';

/** A name as prose sets it off: bare, in backticks, in bold, or both. Gives the groups `name`, `code` and `bold`. */
export function marked(name: string): string {
  return `(?<bold>\\*\\*)?(?<code>\`)?(?<name>${name})\\k<code>\\k<bold>`;
}

/** Nothing that would make the match a part of a longer word, a path or an address. */
export const STARTS = '(?<![\\w/.:@$*`\\\\-])';
export const ENDS = "(?![\\w/*`(=-]|[.:'’]\\w)";

/** A declared reference reads "the … tool", so it cannot follow "a" or "each". */
export const TAKES_ARTICLE =
  /(^|[.:;,(→>|*-]|\b(use[sd]?|using|via|with|through|call|calling|run|running|invoke|invoking|load|launch|spawn|ask|try|see|follow|to|by|from|and|or|then)|\P{ASCII})\s*$/iu;

/** A line that names a harness already says what holds where. */
export function namesHarness(line: string, adapters: Adapter[]): boolean {
  const words = line.split(/[^\w.]+|\.(?!\w)/);
  return adapters.some(({ title }) => words.includes(title.split(' ')[0] ?? title));
}
