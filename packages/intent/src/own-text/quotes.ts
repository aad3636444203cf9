// Finds quotations and inline code in a folded prompt.
import type { HiddenSpan } from './spans.ts';

interface QuoteKind {
  /** Finds the closing mark, in the text after the opening one. */
  closing: RegExp;
  /** How far away that may be. */
  reach: number;
}

const OPENING_MARK = /``|[`"'“„«「『《]/g;
const KINDS: Record<string, QuoteKind> = {
  '``': { closing: /``/, reach: 1000 },
  '`': { closing: /`/, reach: 1000 },
  '"': { closing: /(?<!\\)["”]/, reach: 10_000 },
  "'": { closing: /'(?!\w)/, reach: 300 },
};
const TYPOGRAPHIC: QuoteKind = { closing: /[“”"»」』》]/, reach: 1000 };
const SENTENCE_END = /[.!?]\s|[。\n]|$/g;

export function findQuotes(text: string): HiddenSpan[] {
  const spans: HiddenSpan[] = [];
  for (const { 0: mark, index: start } of text.matchAll(OPENING_MARK)) {
    if (start < (spans.at(-1)?.end ?? 0) || !opensQuote(text, mark, start)) continue;
    const end = findClosingMark(text, mark, start + mark.length);
    if (end !== undefined) spans.push({ start, end, reason: mark.startsWith('`') ? 'code' : 'quoted' });
    // A quotation left open ends with its sentence. A lone apostrophe opens none.
    else if (mark !== "'") spans.push({ start, end: findSentenceEnd(text, start), reason: 'quoted' });
  }
  return spans;
}

/** After a letter or a digit, a straight mark is an apostrophe or an inch sign. */
function opensQuote(text: string, mark: string, at: number): boolean {
  const previous = text.charAt(at - 1);
  if (mark === '"') return !/[\d\\]/.test(previous);
  if (mark === "'") return !/[a-z\d\u00c0-\u024f]/.test(previous) && /\S/.test(text.charAt(at + 1));
  return true;
}

function findClosingMark(text: string, mark: string, from: number): number | undefined {
  const { closing, reach } = KINDS[mark] ?? TYPOGRAPHIC;
  const ahead = text.slice(from, from + reach);
  const found = closing.exec(ahead);
  if (!found) return undefined;
  const inside = ahead.slice(0, found.index);
  const crossesBreak = mark === "'" ? inside.includes('\n') : mark === '`' && inside.includes('\n\n');
  return crossesBreak ? undefined : from + found.index + found[0].length;
}

function findSentenceEnd(text: string, from: number): number {
  SENTENCE_END.lastIndex = from;
  return SENTENCE_END.exec(text)?.index ?? text.length;
}
