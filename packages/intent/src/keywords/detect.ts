import { CANCEL_SKILL } from '@omk-skills/bundle';
import { fold } from '@omk-skills/text';
import { candidates, slashCommand } from './candidates.ts';
import { type Context, contextOf } from './context.ts';
import { intentOf } from './intent.ts';
import { taskOf } from './task.ts';
import type { Candidate, Detection, DetectOptions, Keyword, Reason } from './types.ts';
import { unlinked } from './user-text.ts';
import { ownVoice, syntaxOf } from './voice.ts';

const REJECTIONS_PER_SKILL = 5;
// Nobody types more commands than this, so those between were pasted.
const READ_FROM_EACH_END = 250;
// Beside `$cancel`, words that would negate or question another skill are the reason for it.
const PROTEST =
  /(?:^ ?(?:stop |abort |wrong \w+)+|wrong|enough|mind|working|i said|last time|do th\w+|what i \w+|you doing|停下?|不对|吧|(?<!识)[别不][^用 ]{1,4}了|我说了|什么|やめて|그만) ?$/;
const AFTERWARDS = /(?:\b(?:then|afterwards|after that)\b|然后|之后|再)[^$]*$/;

/** A command, unless it has a reason. One that opens the prompt has the turn 0, and one for afterwards 2. */
type Reading = Candidate & { reason?: Reason; turn?: number };

/** The skill that the user commands in this prompt, if any, and why each other occurrence does not count. */
export function detect(typed: string, keywords: Keyword[], options: DetectOptions = {}): Detection {
  const prompt = unlinked(typed, keywords);
  const placeOf = ({ keyword, start, end }: Candidate) => {
    const text = prompt.slice(start, end);
    return { skill: keyword.name, text, index: typed.indexOf(text, start) };
  };
  const readings = read(prompt, keywords, options);
  const [winner] = readings.filter(({ reason }) => !reason).sort(byRank);
  const counts = new Map<Keyword, number>();
  const rejected = readings.flatMap((one) => {
    if (!one.reason && one.keyword === winner?.keyword) return [];
    const count = counts.get(one.keyword) ?? 0;
    counts.set(one.keyword, count + 1);
    return count < REJECTIONS_PER_SKILL ? { ...placeOf(one), reason: one.reason ?? 'outranked' } : [];
  });
  if (!winner) return { rejected };
  return { match: { ...placeOf(winner), form: winner.form, task: taskOf(prompt, winner) }, rejected };
}

function read(prompt: string, keywords: Keyword[], options: DetectOptions): Reading[] {
  const folded = fold(prompt);
  const { text, hidden } = ownVoice(folded);
  const first = text.search(/[^\s*【]/);
  const slash = slashCommand(text, keywords, options.slash);
  const all: Reading[] = [...candidates(folded, keywords)].filter(
    ({ start }) => !slash || start < slash.start || start >= slash.end,
  );
  for (const one of all) {
    const isOff = one.form === 'phrase' && options.phrases === false;
    one.reason = hidden[one.start] ?? (isOff ? 'phrases-off' : undefined);
  }
  const spoken = all.filter(({ reason }) => !reason);
  for (const one of spoken.splice(READ_FROM_EACH_END, spoken.length - 2 * READ_FROM_EACH_END))
    one.reason = 'pasted';

  let previous: Reason | undefined;
  for (const one of spoken) {
    const context = contextOf(text, one, one.form === 'explicit' && one.start === first);
    const inherited = continuesPrevious(context, previous) ? previous : undefined;
    previous = inherited ?? syntaxOf(folded, one) ?? meaningOf(context, one.keyword);
    one.reason = previous;
    one.turn = context.opens ? 0 : AFTERWARDS.test(context.sentence) ? 2 : 1;
  }
  return all.concat(slash ?? []).sort((a, b) => a.start - b.start);
}

/** What is said of the first holds for all in "don't use $a, $b or $c", and a lone name after code is code. */
function continuesPrevious({ sentence, rest }: Context, previous?: Reason): boolean {
  if (/\$[\w-]+,? ?(?:and|n?or|[、和或与]) ?$/.test(sentence)) return true;
  if (/\$[\w-]+, ?$/.test(sentence)) return /^(?:$|[,)和或等]|(?:and|n?or|etc|are)\b)/.test(rest);
  return previous === 'code' && !(sentence + rest).trim();
}

function meaningOf(context: Context, { name }: Keyword): Reason | undefined {
  const { sentence, rest, asks, opens, phrase } = context;
  const protests = rest ? opens && /^(?:算了|别|不[用要]了)/.test(rest) : PROTEST.test(sentence);
  const reason = name === CANCEL_SKILL && !asks && protests ? undefined : intentOf(context);
  // A doubtful phrase is just ordinary words.
  return phrase && reason === 'unclear' ? 'mention' : reason;
}

function byRank(a: Reading, b: Reading): number {
  const tier = ({ form, keyword }: Reading): number =>
    (form === 'phrase' ? 0 : 2) + (keyword.name === CANCEL_SKILL ? 1 : 0);
  const byPriority = (b.keyword.priority ?? 50) - (a.keyword.priority ?? 50);
  return (
    tier(b) - tier(a) || (a.turn ?? 0) - (b.turn ?? 0) || byPriority || a.start - b.start || b.end - a.end
  );
}
