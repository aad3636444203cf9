import { looseSpelling } from '@omk-skills/schema';
import { distance } from 'fastest-levenshtein';

const MAX_LISTED = 15;

/** The candidate that `word` is most likely a slip for. */
export function closest(word: string, candidates: Iterable<string>): string | undefined {
  const typed = looseSpelling(word);
  const letters = (text: string): string => [...text].sort().join('');
  let best: string | undefined;
  let least = Math.min(3, Math.max(1, Math.floor(typed.length / 4))) + 1;
  for (const candidate of candidates) {
    const known = looseSpelling(candidate);
    if (Math.abs(known.length - typed.length) >= least) continue;
    const edits = distance(typed, known);
    // Two swapped letters are one slip.
    const slips = edits === 2 && letters(typed) === letters(known) ? 1 : edits;
    if (slips < least) [best, least] = [candidate, slips];
  }
  return best;
}

/** "Did you mean", or else the valid values if they are few enough to read. */
export function suggest(word: string, candidates: readonly string[]): string | undefined {
  const meant = closest(word, candidates);
  if (meant) return `Did you mean \`${meant}\`?`;
  if (candidates.length === 0 || candidates.length > MAX_LISTED) return undefined;
  return `Use one of: ${candidates.join(', ')}.`;
}

/** The nearest valid name of a skill, a role or a phase; empty if there is none. */
export function asName(text: string): string {
  const words = text
    .normalize('NFKC')
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  return words?.join('-') ?? '';
}
