import { CANCEL_SKILL } from '@omk-skills/bundle';
import { fold } from '@omk-skills/text';
import { hideOthersText } from '../own-text/hide.ts';
import { unlinkSkills } from '../own-text/markup.ts';
import { START } from '../words/lists.ts';
import { consistsOf } from '../words/phrase-list.ts';
import { hasWords } from '../words/split.ts';
import { findCandidates, findSlashCommand } from './candidates.ts';
import { type Context, readContext } from './context.ts';
import { isProtest, judgeMention, judgeOpeningName } from './meaning.ts';
import { findSyntax } from './syntax.ts';
import { extractTask } from './task.ts';
import type { Candidate, Detection, DetectOptions, Keyword, Match, Occurrence, Reason } from './types.ts';

const REJECTIONS_PER_SKILL = 5;
// Nobody types more commands than this, so those between were pasted.
const READ_FROM_EACH_END = 250;
const DEFAULT_PRIORITY = 50;

/** When a command is to run, if the prompt gives several. */
const TURN = { opening: 0, ordinary: 1, afterwards: 2 };

/** A command, unless it has a reason not to be one. */
type Reading = Candidate & { reason?: Reason; turn?: number };

/** The skill that the user commands in this prompt, if any, and why each other occurrence does not count. */
export function detect(typed: string, keywords: Keyword[], options: DetectOptions = {}): Detection {
  const { markup = {} } = options;
  const isKnown = (name: string): boolean =>
    keywords.some((one) => one.name === name || one.aliases?.includes(name));
  const prompt = unlinkSkills(typed, markup, isKnown);
  const locate = ({ keyword, start, end }: Candidate): Occurrence => {
    const text = prompt.slice(start, end);
    return { skill: keyword.name, text, index: typed.indexOf(text, start) };
  };

  const readings = readCandidates(fold(prompt), keywords, options);
  const [winner] = readings.filter(({ reason }) => !reason).sort(compareRank);
  const losers = readings.filter(({ reason, keyword }) => reason || keyword !== winner?.keyword);
  const rejected = keepFirstFew(losers).map((one) => ({ ...locate(one), reason: one.reason ?? 'outranked' }));
  const toMatch = (one: Candidate): Match => ({
    ...locate(one),
    form: one.form,
    task: extractTask(prompt, one, markup),
  });
  if (winner) return { match: toMatch(winner), rejected };
  const opening = readings.find(({ reason, turn }) => reason === 'unclear' && turn === TURN.opening);
  return opening ? { doubtful: toMatch(opening), rejected } : { rejected };
}

function readCandidates(folded: string, keywords: Keyword[], options: DetectOptions): Reading[] {
  const { text, hidden } = hideOthersText(folded, options.markup);
  const slash = findSlashCommand(text, keywords, options.slash);
  const readings = [...findCandidates(folded, keywords)]
    .filter(({ start }) => !slash || start < slash.start || start >= slash.end)
    .map((candidate): Reading => {
      const isOff = candidate.form === 'phrase' && options.phrases === false;
      return { ...candidate, reason: hidden[candidate.start] ?? (isOff ? 'phrases-off' : undefined) };
    });
  const spoken = readings.filter(({ reason }) => !reason);
  const middle = spoken.splice(READ_FROM_EACH_END, spoken.length - 2 * READ_FROM_EACH_END);
  for (const reading of middle) reading.reason = 'pasted';

  const firstWordAt = text.search(/[^\s*【]/);
  let previous: Reason | undefined;
  for (const reading of spoken) {
    const context = readContext(text, reading);
    const opensPrompt = reading.form === 'explicit' && reading.start === firstWordAt;
    const inherited = continuesList(context, previous) ? previous : undefined;
    reading.reason = inherited ?? findSyntax(folded, reading) ?? judge(reading, context, opensPrompt);
    reading.turn = opensPrompt ? TURN.opening : findTurn(context);
    previous = reading.reason;
  }
  return readings.concat(slash ?? []).sort((a, b) => a.start - b.start);
}

function judge({ keyword, form }: Candidate, context: Context, opensPrompt: boolean): Reason | undefined {
  if (keyword.name === CANCEL_SKILL && isProtest(context)) return undefined;
  const reason = opensPrompt ? judgeOpeningName(context) : judgeMention(context);
  // A doubtful phrase is just ordinary words.
  return form === 'phrase' && reason === 'unclear' ? 'mention' : reason;
}

/** What is said of the first holds for all in "don't use $a, $b or $c", and a lone name after code is code. */
function continuesList({ earlier, lead, rest }: Context, previous?: Reason): boolean {
  const before = [...earlier, lead].flat();
  if (!hasWords(before)) return previous === 'code' && !hasWords(rest);
  const between = before.slice(before.lastIndexOf('$') + 1);
  if (!before.includes('$') || !consistsOf(between, START.listWords)) return false;
  return hasWords(between) || !hasWords(rest) || START.listWords.opens(rest);
}

function findTurn({ earlier, lead }: Context): number {
  const before = [...earlier, lead].flat();
  return START.laterSteps.occursIn(before.slice(before.lastIndexOf('$') + 1))
    ? TURN.afterwards
    : TURN.ordinary;
}

function compareRank(a: Reading, b: Reading): number {
  const isName = ({ form }: Reading): number => Number(form !== 'phrase');
  const isCancel = ({ keyword }: Reading): number => Number(keyword.name === CANCEL_SKILL);
  return (
    isName(b) - isName(a) ||
    isCancel(b) - isCancel(a) ||
    (a.turn ?? TURN.opening) - (b.turn ?? TURN.opening) ||
    (b.keyword.priority ?? DEFAULT_PRIORITY) - (a.keyword.priority ?? DEFAULT_PRIORITY) ||
    a.start - b.start ||
    b.end - a.end
  );
}

function keepFirstFew(readings: Reading[]): Reading[] {
  const counts = new Map<Keyword, number>();
  return readings.filter(({ keyword }) => {
    const count = counts.get(keyword) ?? 0;
    counts.set(keyword, count + 1);
    return count < REJECTIONS_PER_SKILL;
  });
}
