import { fold } from '@omk-skills/text';

// Past this length one search for each cue would cost more than the detector's single pass.
const LONG_PROMPT = 20_000;

/** A cheap test that is never false when `detect` would report a match or a rejection. */
export function mightMatch(prompt: string, cues: string): boolean {
  if (prompt.length > LONG_PROMPT) return true;
  const text = fold(prompt);
  // A slash command leads the user's text, which may follow an injected element.
  if (/(?:^|>)\s*\/\S/.test(text)) return true;
  const candidates = text.includes('$') ? cues : cues.replace(/^\$.*\n?/gm, '');
  const has = (word: string): boolean => text.includes(word);
  // The first word rules out nearly every cue, and splitting thousands of them takes milliseconds.
  return candidates.split('\n').some((cue) => {
    const blank = cue.indexOf(' ');
    return cue !== '' && (blank < 0 || has(cue.slice(0, blank))) && cue.split(' ').every(has);
  });
}
