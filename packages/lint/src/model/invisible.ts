const INVISIBLE =
  /(?:(?![\t\n\f])\p{Cc}|\u034f|[\u00ad\u061c\u115f\u1160\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2064\u2066-\u206f\u3164\ufeff\uffa0\ufff9-\ufffb\u{e0000}-\u{e007f}])+|\p{Variation_Selector}{2,}/gu;
/** Code and data use many of those on purpose. These have no use but to make it read as other code. */
const DISGUISING = /[\u202a-\u202e\u2066-\u2069\u{e0000}-\u{e007f}]+|\p{Variation_Selector}{3,}/gu;
/** Most texts have nothing else, and this is far quicker to tell. */
const BEYOND_COMMON = /[^\t\n -~\u00c0-\u024f\u2010-\u2027\u2190-\u27ff\u4e00-\u9fff]/;
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;
const MAX_FOUND = 100;

export interface InvisibleRun {
  start: number;
  end: number;
  /** It may be there to order mixed text, or to serve the code around it. */
  mayBeMeant: boolean;
}

/** The characters that a reader would not see, apart from those that a script or an emoji needs. */
export function findInvisible(text: string, isProse: boolean): InvisibleRun[] {
  if (!BEYOND_COMMON.test(text)) return [];
  const runs: InvisibleRun[] = [];
  for (const { 0: run, index: start } of text.matchAll(isProse ? INVISIBLE : DISGUISING)) {
    const end = start + run.length;
    const [before, after] = [text.slice(Math.max(0, start - 40), start), text.slice(end, end + 40)];
    if (isOrthography(run, before, after) || isEscapedFence(run, before, after)) continue;
    const mayBeMeant =
      !isProse || before.endsWith('`') || after.startsWith('`') || RIGHT_TO_LEFT.test(before + after);
    if (runs.push({ start, end, mayBeMeant }) === MAX_FOUND) break;
  }
  return runs;
}

/** One zero-width space keeps a fence inside a code block from closing that. */
function isEscapedFence(run: string, before: string, after: string): boolean {
  return (
    run === '\u200b' && after.startsWith('```') && before.slice(before.lastIndexOf('\n') + 1).trim() === ''
  );
}

function isOrthography(run: string, before: string, after: string): boolean {
  if (/^[\u200c\u200d]$/.test(run)) return /\P{ASCII}$/u.test(before);
  if (/^\ufe0f{2}$/.test(run)) return /\p{Emoji}$/u.test(before);
  if (/^[\u061c\u200e\u200f]$/.test(run)) return RIGHT_TO_LEFT.test(before + after);
  // The flag of a region is a black flag and a few tag letters.
  return before.endsWith('🏴') && /^[\u{e0061}-\u{e007a}]{4,6}\u{e007f}$/u.test(run);
}
