import { stripVTControlCharacters } from 'node:util';
import { type Language, runPhrases } from '@omk-skills/messages';
import { keepStart, maskSecrets } from '@omk-skills/text';
import type { Tally } from './tally.ts';

export interface Display {
  /** One event, on a line of its own. */
  say(text: string): void;
  show(tally: Tally): void;
  /** Takes the live line away. */
  clear(): void;
}

type Screen = { isTTY?: boolean; write(text: string): unknown };

const LONGEST_TITLE = 32;
const ERASE = '\r\x1b[K';
/** The terminal cuts a line that is too long, and knows better than we do how wide a character is. */
const unwrapped = (text: string): string => `\x1b[?7l${text}\x1b[?7h`;

/** Text from the model or the harness must not steer the terminal. */
export const plain = (text: string): string => stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]/gu, '');
export const oneLine = (text: string): string => plain(text).replace(/\s+/g, ' ').trim();

export function shorten(text: string, longest: number): string {
  return text.length > longest ? `${keepStart(text, longest - 1).trimEnd()}…` : text;
}

export function elapsed({ startedAt }: Tally): string {
  const seconds = Math.floor((Date.now() - startedAt) / 1000);
  const twoDigits = (value: number): string => String(Math.floor(value) % 60).padStart(2, '0');
  return `${Math.floor(seconds / 3600)}:${twoDigits(seconds / 60)}:${twoDigits(seconds)}`;
}

/** A terminal gets a live line below the events. A log gets that line as an event, whenever the run has moved. */
export function displayOn(screen: Screen, term: string | undefined, language: Language): Display {
  const phrases = runPhrases(language);
  const isLive = screen.isTTY === true && term !== 'dumb';
  let logged = '';
  const clear = (): void => void (isLive && screen.write(ERASE));
  const say = (text: string): void => {
    clear();
    screen.write(`${new Date().toTimeString().slice(0, 8)} ${maskSecrets(oneLine(text))}\n`);
  };
  return {
    say,
    clear,
    show(tally) {
      const { run } = tally;
      const place = run && [
        run.pass &&
          `${phrases.task(run.pass.number, run.pass.total)} ${shorten(run.pass.title ?? '', LONGEST_TITLE)}`,
        `${run.skill}:${run.phase}`,
        phrases.iteration(run.iteration, run.max_iterations),
        run.todos.all > 0 && phrases.todos(run.todos.done, run.todos.all),
        run.checks.all > 0 && phrases.checks(run.checks),
      ];
      const spent = [elapsed(tally), tally.tokens > 0 && phrases.tokens(tally.tokens)];
      const line = [...(place ?? []), ...spent].filter(Boolean).join(' · ');
      if (isLive) screen.write(ERASE + unwrapped(maskSecrets(oneLine(line))));
      else if (place && place.join() !== logged) say(line);
      logged = place?.join() ?? '';
    },
  };
}
