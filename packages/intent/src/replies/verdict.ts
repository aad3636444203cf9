// Reads the report of a reviewing role.
import { findFences, fold } from '@omk-skills/text';
import { HIDDEN, replaceSpans } from '../own-text/spans.ts';
import { VERDICT } from '../words/lists.ts';
import { consistsOf, dropLeading, listRemainders, type PhraseList } from '../words/phrase-list.ts';
import { splitWords, type Words } from '../words/split.ts';

type Verdict = 'approve' | 'reject';

// A verdict stands at the end of its line, so the start of a very long one can go.
const LONGEST_LINE = 1000;
const DECORATION = /[*#[\]【】✅❌✔]|\ufe0f/g;
const SENTENCE_BREAK = /[.!。] ?/g;
const AFTER_LABEL = /[-:=—–]|$/;
const QUOTED_OR_INDENTED = /^(?: {0,3}>| {4}|\t)/;
const LIST_ITEM = /^\s*(?:[-*]|\d+[.)]) /;
const INLINE_QUOTE = /`[^`]*`|"[^"]*"/g;

/** A role's verdict. The last one counts, and one that is hedged or unclear approves nothing. */
export function readVerdict(report: string): Verdict | undefined {
  const verdict = findStatedVerdict(listProseLines(report).map(stripDecoration).filter(Boolean));
  return verdict === 'approve' && saysItFailed(report) ? undefined : verdict;
}

export function saysItFailed(report: string): boolean {
  return reportsFailedSelfCheck(report) || listProseLines(report).some(admitsInability);
}

function findStatedVerdict(lines: string[]): Verdict | undefined {
  const closing = readBareVerdict(lines.at(-1));
  if (closing) return closing;
  const at = lines.findLastIndex((line) => readAfterLabel(line) !== undefined);
  if (at < 0) return readBareVerdict(lines[0]);
  // Under a "Verdict" heading the word is on the next line.
  const said = readAfterLabel(lines[at]) || lines[at + 1] || '';
  if (opensWith(VERDICT.rejections, said)) return offersBoth(said) ? undefined : 'reject';
  if (!opensWith(VERDICT.approvals, said) || isHedged(said)) return undefined;
  return [lines[at - 1], lines[at + 1]].some(echoesOtherVerdict) || rejectsFirst(lines[at])
    ? undefined
    : 'approve';
}

function readBareVerdict(line = ''): Verdict | undefined {
  if (!isUnmarked(line) || /[?:]/.test(line)) return undefined;
  const words = splitWords(line);
  if (VERDICT.rejections.equals(words)) return 'reject';
  return VERDICT.approvals.equals(words) ? 'approve' : undefined;
}

/** What follows the last "Verdict:" that opens a sentence of the line. */
function readAfterLabel(line = ''): string | undefined {
  const starts = [
    0,
    ...Array.from(line.matchAll(SENTENCE_BREAK), ({ 0: mark, index }) => index + mark.length),
  ];
  for (const start of starts.reverse()) {
    const sentence = line.slice(start);
    const words = dropLeading(splitWords(sentence.slice(0, 80)), VERDICT.labelPrefixes);
    if (!isUnmarked(sentence) || !VERDICT.labels.opens(words)) continue;
    const [verb = ''] = VERDICT.labels.dropFirst(words);
    if (VERDICT.labelVerbs.equals([verb]))
      return sentence.slice(sentence.indexOf(` ${verb}`) + verb.length + 1).replace(/^[: ]+/, '');
    const markAt = sentence.search(AFTER_LABEL);
    const label = splitWords(sentence.slice(0, markAt));
    if (consistsOf(label, VERDICT.labelPrefixes, VERDICT.labels)) return sentence.slice(markAt + 1).trim();
  }
  return undefined;
}

/** Text that opens with a quotation mark, a backtick or a strike-through is not the role's own word. */
function isUnmarked(text: string): boolean {
  return !/^[`"'~(<]/.test(text);
}

function opensWith(list: PhraseList, text: string): boolean {
  return isUnmarked(text) && list.opens(splitWords(text));
}

function isHedged(said: string): boolean {
  return said.includes('?') || VERDICT.hedges.occursIn(splitWords(said));
}

/** "REJECT or APPROVE" repeats the instructions. */
function offersBoth(said: string): boolean {
  const next = VERDICT.rejections.dropFirst(splitWords(said));
  const hasAlternative = VERDICT.alternatives.opens(next) || /^\S+ ?[/|]/.test(said);
  return hasAlternative && VERDICT.approvals.opens(dropLeading(next, VERDICT.alternatives, VERDICT.labels));
}

/** So does a line "or", or "VERDICT: REJECT", right beside the approval. */
function echoesOtherVerdict(line = ''): boolean {
  const words = splitWords(line);
  const isLabelled = VERDICT.labels.occursIn(words) && VERDICT.rejections.ends(words);
  return (
    VERDICT.alternatives.equals(words) ||
    (isLabelled && consistsOf(words, VERDICT.alternatives, VERDICT.labels, VERDICT.rejections))
  );
}

/** And so do both verdicts in one line. */
function rejectsFirst(line = ''): boolean {
  const words = splitWords(line);
  return words.some((_, at) =>
    VERDICT.labels.measureAt(words, at).some((length) => VERDICT.rejections.opens(words.slice(at + length))),
  );
}

function reportsFailedSelfCheck(report: string): boolean {
  const sentences = fold(report)
    .split(/[.;。\n]/)
    .map((one) => splitWords(stripDecoration(one).slice(0, 80)))
    .filter((words) => words.length > 0);
  return sentences.some((words, index) => {
    if (!VERDICT.selfChecks.opens(words)) return false;
    const result = VERDICT.selfChecks.dropFirst(words);
    // Under a heading the result is on the next line.
    return VERDICT.failures.opens(result.length > 0 ? result : (sentences[index + 1] ?? []));
  });
}

/** "I could not read the files", or a line that opens with "Unable to read". */
function admitsInability(line: string): boolean {
  // After a list's dash, "Cannot read…" names a fault.
  const words = splitWords(line.replace(INLINE_QUOTE, ''));
  const saysCannot = (at: number): boolean => opensWithInability(words.slice(at, at + 12));
  if (!LIST_ITEM.test(line) && listRemainders(words.slice(0, 12), VERDICT.apologies).some(opensWithInability))
    return true;
  return words.some((_, at) =>
    VERDICT.speakers.measureAt(words, at).some((length) => saysCannot(at + length)),
  );
}

function opensWithInability(words: Words): boolean {
  if (!VERDICT.inabilities.opens(words)) return false;
  const duty = VERDICT.inabilities.dropFirst(words);
  if (VERDICT.duties.opens(duty)) return true;
  return VERDICT.lookingVerbs.opens(duty) && VERDICT.reviewedWork.opens(VERDICT.lookingVerbs.dropFirst(duty));
}

function stripDecoration(line: string): string {
  const plain = line.slice(-LONGEST_LINE).replace(DECORATION, '');
  return plain.replace(/[\s_]+/g, ' ').replace(/^[- ]+| $/g, '');
}

/** The lines that are not blank. Code and block quotes are left as placeholders. */
function listProseLines(report: string): string[] {
  const text = fold(report);
  const isSetOff = (line: string): boolean => QUOTED_OR_INDENTED.test(line) && !LIST_ITEM.test(line);
  return replaceSpans(text, findFences(text), () => HIDDEN)
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => (isSetOff(line) ? HIDDEN : line.trimEnd()));
}
