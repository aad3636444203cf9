import { CANCEL_SKILL } from '@omk-skills/bundle';
import { fold } from '@omk-skills/text';
import { detectLanguage } from './detect-language.ts';
import { extractUserText, type Markup } from './own-text/markup.ts';
import { isBareContinue, opensWithContinue } from './replies/bare.ts';
import { readStop } from './replies/stop.ts';
import { detect } from './starts/detect.ts';
import { mightMatch } from './starts/prefilter.ts';
import type { Keyword, Match } from './starts/types.ts';
import { REPLY } from './words/lists.ts';
import { splitWords } from './words/split.ts';

type Request = 'run' | 'continue' | 'status' | 'help';

const ONE_SHORT_WORD = /^\S{1,9}$/;

/** What a prompt says, before it is known what is running. */
export interface PromptReading {
  /** Without what the harness injected. Empty when the user typed nothing. */
  typed: string;
  language?: 'en' | 'zh';
  stop?: 'cancel' | 'pause';
  command?: Match & { wants: Request };
  /** The command, if a name that opens the prompt is one after all. */
  doubtfulCommand?: Match & { wants: Request };
  mentioned: string[];
  /** Skills that are named in words whose meaning the rules cannot tell. */
  unclear: string[];
}

interface Prompt {
  text: string;
  /** Skills that the harness attached to the prompt by itself. */
  unasked?: string[];
}

/** The installed skills, and how the harness writes a prompt. */
interface Vocabulary {
  keywords(): Keyword[];
  cues: string;
  slash(command: string): string | undefined;
  markup: Markup | undefined;
}

export function readPrompt({ text, unasked = [] }: Prompt, vocabulary: Vocabulary): PromptReading {
  const { keywords, cues, slash, markup } = vocabulary;
  const typed = extractUserText(text, markup);
  const {
    match,
    doubtful,
    rejected = [],
  } = mightMatch(text, cues) ? detect(text, keywords(), { slash, markup }) : {};
  const attached = unasked.filter((skill) => keywords().some(({ name }) => name === skill));
  const listOthers = (skills: string[]): string[] =>
    [...new Set(skills)].filter((one) => one !== match?.skill);
  const unclear = listOthers(rejected.filter(({ reason }) => reason === 'unclear').map(({ skill }) => skill));
  const named = listOthers([...rejected.map(({ skill }) => skill), ...attached]);
  return {
    typed,
    language: detectLanguage(typed),
    stop: findStop(typed, match),
    command: match && { ...match, wants: readRequest(match, text) },
    doubtfulCommand: doubtful && { ...doubtful, wants: readRequest(doubtful, text) },
    mentioned: named.filter((skill) => !unclear.includes(skill)),
    unclear,
  };
}

function findStop(typed: string, match: Match | undefined): PromptReading['stop'] {
  if (match?.skill === CANCEL_SKILL) return undefined;
  if (!match || match.form === 'phrase') return readStop(typed);
  // `$ralph stop` is a stop, and `$ralph stop the leak` a task.
  return ONE_SHORT_WORD.test(match.task) ? readStop(match.task) : undefined;
}

function readRequest({ task, index, text }: Match, prompt: string): Request {
  const word = ONE_SHORT_WORD.test(task) ? splitWords(fold(task)) : [];
  if (REPLY.status.equals(word)) return 'status';
  if (REPLY.help.equals(word) || task === '-h') return 'help';
  return isBareContinue(task) || opensWithContinue(prompt.slice(index + text.length)) ? 'continue' : 'run';
}
