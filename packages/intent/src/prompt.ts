import type { EventOf } from '@omk-skills/adapter-kit';
import { CANCEL_SKILL, type KeywordIndex } from '@omk-skills/bundle';
import { detect } from './keywords/detect.ts';
import { mightMatch } from './keywords/prefilter.ts';
import type { Match } from './keywords/types.ts';
import { extractUserText } from './keywords/user-text.ts';
import { isBareContinue, opensWithContinue } from './replies/bare.ts';
import { detectLanguage } from './replies/language.ts';
import { readStop } from './replies/stop.ts';

type Wish = 'run' | 'continue' | 'status' | 'help';

/** What a prompt says, before it is known what is running. */
export interface PromptReading {
  /** Without what the harness injected. Empty when the user typed nothing. */
  typed: string;
  language?: 'en' | 'zh';
  stop?: 'cancel' | 'pause';
  command?: Match & { wants: Wish };
  mentioned: string[];
  /** Skills that are named in words whose meaning the rules cannot tell. */
  unclear: string[];
}

interface Vocabulary {
  keywords(): KeywordIndex['skills'];
  cues: string;
  slash(command: string): string | undefined;
}

export function readPrompt(
  { text, unasked = [] }: EventOf<'prompt'>,
  { keywords, cues, slash }: Vocabulary,
): PromptReading {
  const typed = extractUserText(text);
  const { match, rejected = [] } = mightMatch(text, cues) ? detect(text, keywords(), { slash }) : {};
  const attached = unasked.filter((skill) => keywords().some(({ name }) => name === skill));
  const others = (skills: string[]): string[] => [...new Set(skills)].filter((one) => one !== match?.skill);
  const unclear = others(rejected.flatMap(({ skill, reason }) => (reason === 'unclear' ? skill : [])));
  const named = others([...rejected.map(({ skill }) => skill), ...attached]);
  // `$ralph stop` is a stop, and `$ralph stop the leak` a task.
  const mayStop = match && match.form !== 'phrase' ? (/^\S{1,8}$/.exec(match.task)?.[0] ?? '') : typed;
  return {
    typed,
    language: detectLanguage(typed),
    stop: match?.skill === CANCEL_SKILL || !mayStop ? undefined : readStop(mayStop),
    command: match && { ...match, wants: wishOf(match, text) },
    mentioned: named.filter((skill) => !unclear.includes(skill)),
    unclear,
  };
}

function wishOf({ task, index, text }: Match, prompt: string): Wish {
  if (/^(?:(?:--)?status|状态|进度)[?？.。]?$/i.test(task)) return 'status';
  if (/^(?:(?:--)?help|-h|帮助|用法)[?？.。]?$/i.test(task)) return 'help';
  return isBareContinue(task) || opensWithContinue(prompt.slice(index + text.length)) ? 'continue' : 'run';
}
