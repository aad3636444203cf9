import { looseSpelling } from '@omk-skills/text';
import { distance } from 'fastest-levenshtein';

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
