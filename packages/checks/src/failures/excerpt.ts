import type { Findings } from './scan.ts';

const MAX_LENGTH = 3000;
const SUMMARY_LENGTH = 1000;
const GAP = '\n[…]\n';

/** The first failure and the end of the log. */
export function createExcerpt(log: string, { first }: Findings): string {
  const text = log.replace(/(?<![ \t])[ \t]+$/gm, '').trim();
  if (text.length <= MAX_LENGTH) return text;
  const failure = takeStart(first?.text.trim() ?? text, MAX_LENGTH - SUMMARY_LENGTH - GAP.length);
  const end = takeEnd(text, MAX_LENGTH);
  if (isFirstShownIn(end, text, failure)) return end;
  // With no failure to show, the end says more than the start.
  const start = first ? failure : takeStart(text, SUMMARY_LENGTH / 2);
  return start + GAP + takeEnd(text, MAX_LENGTH - start.length - GAP.length);
}

/** The lines before a failure are kept without the blank ones among them, so those are not compared. */
function isFirstShownIn(end: string, text: string, failure: string): boolean {
  const squeeze = (lines: string): string => lines.replace(/\n+/g, '\n');
  const whole = squeeze(text);
  return whole.indexOf(squeeze(failure)) >= whole.length - squeeze(end).length;
}

// Both cut at a line's end if one is near, and never inside a surrogate pair.
function takeStart(text: string, length: number): string {
  return text.length <= length ? text : text.slice(0, length).replace(/\n.{0,200}$|[\ud800-\udbff]$/, '');
}

function takeEnd(text: string, length: number): string {
  return text.slice(-length).replace(/^.{0,200}\n|^[\udc00-\udfff]/, '');
}
