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
}

interface Place {
  skill: string;
  /** The command as typed, and its offset in the prompt. */
  text: string;
  index: number;
}

export type Match = Place & { form: 'explicit' | 'slash' | 'phrase'; task: string };

type NotSpoken = 'injected' | 'code' | 'pasted' | 'quoted' | 'path';
export type Reason = NotSpoken | 'negated' | 'question' | 'mention' | 'unclear' | 'phrases-off' | 'outranked';

export interface Detection {
  match?: Match;
  rejected: (Place & { reason: Reason })[];
}

/** A place where a skill's name or trigger occurs, whatever is meant by it. */
export interface Candidate {
  start: number;
  end: number;
  keyword: Keyword;
  form: Match['form'];
}
