import { fold } from './fold.ts';
import type { Keyword } from './types.ts';

// Past this length one search for each keyword would cost more than the detector's single pass.
const LONG_PROMPT = 20_000;

/** A cheap test that is never false when `detect` would report a match or a rejection. */
export function mightMatch(prompt: string, keywords: Keyword[]): boolean {
  if (prompt.length > LONG_PROMPT) return true;
  const text = fold(prompt);
  // A slash command leads the user's text, which may follow an injected element.
  if (/(?:^|>)\s*\/\S/.test(text)) return true;
  const hasDollar = text.includes('$');
  const isNamed = (name: string): boolean => text.includes(`$${fold(name)}`);
  const isSaid = (trigger: string): boolean =>
    fold(trigger)
      .split(/[\s'-]+/)
      .every((word) => text.includes(word));
  return keywords.some(
    ({ name, aliases = [], triggers = [] }) =>
      (hasDollar && (isNamed(name) || aliases.some(isNamed))) || triggers.some(isSaid),
  );
}
