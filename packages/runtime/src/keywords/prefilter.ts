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
  const isInText = (words: string): boolean => text.includes(words);
  if (text.includes('$')) {
    const names = keywords.map(({ name, aliases }) =>
      aliases?.length ? `${name}\0$${aliases.join('\0$')}` : name,
    );
    if (
      fold(`$${names.join('\0$')}`)
        .split('\0')
        .some(isInText)
    )
      return true;
  }
  // Folded as one text: with thousands of skills, a call for each would take most of the hook's time.
  return fold(keywords.map(({ triggers }) => triggers?.join('\0')).join('\0'))
    .replace(/[^\S ]|['-]/g, ' ')
    .split('\0')
    .some(
      (trigger) =>
        trigger !== '' &&
        isInText(trigger.slice(0, trigger.indexOf(' '))) &&
        trigger.split(' ').every(isInText),
    );
}
