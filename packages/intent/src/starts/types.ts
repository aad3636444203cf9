import type { Markup } from '../own-text/markup.ts';
import type { HiddenReason } from '../own-text/spans.ts';

export interface Keyword {
  name: string;
  aliases?: string[];
  triggers?: string[];
  /** 50 unless given. The skill named `cancel` beats any priority. */
  priority?: number;
}

export interface DetectOptions {
  /** Whether trigger phrases count. True by default. */
  phrases?: boolean;
  /** The name or alias that a slash command means. It is passed without its slash. */
  slash?: (command: string) => string | undefined;
  /** What the harness adds to a prompt. Nothing by default. */
  markup?: Markup;
}

export interface Occurrence {
  skill: string;
  /** The command as typed, and its offset in the prompt. */
  text: string;
  index: number;
}

export type Match = Occurrence & { form: 'explicit' | 'slash' | 'phrase'; task: string };

export type Reason =
  HiddenReason | 'path' | 'negated' | 'question' | 'mention' | 'unclear' | 'phrases-off' | 'outranked';

export interface Detection {
  match?: Match;
  /** With no match: a name that opens the prompt, before words that may be a task or a remark. */
  doubtful?: Match;
  rejected: (Occurrence & { reason: Reason })[];
}

/** A place where a skill's name or trigger occurs, whatever is meant by it. */
export interface Candidate {
  start: number;
  end: number;
  keyword: Keyword;
  form: Match['form'];
}
