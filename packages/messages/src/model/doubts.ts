import type { Doubt } from '@omk-skills/schema';
import { own } from '@omk-skills/workflow';
import { groupBy, shownPath } from '../lists.ts';
import { doubts } from '../user/en/doubts.ts';

const MOST_FILES = 10;
const MOST_IN_A_FILE = 3;

export function describeFlag({ path, line, kind, text }: Doubt): string {
  return `${shownPath(path)}${line ? `:${line}` : ''}: ${own(doubts, kind) ?? kind}${quote(text)}`;
}

/** Each file is named once, so that one with many doubts does not crowd out the others. */
export function describeDoubtsByFile(all: Doubt[]): string {
  const files = [...groupBy(all, ({ path }) => path).values()];
  const described = files.slice(0, MOST_FILES).map((inFile) => {
    const parts = inFile
      .slice(0, MOST_IN_A_FILE)
      .map((doubt, index) => describeAfter(inFile[index - 1], doubt));
    const more = inFile.length - MOST_IN_A_FILE;
    return [...parts, ...(more > 0 ? [`and ${more} more there`] : [])].join(', ');
  });
  const more = files.length - MOST_FILES;
  return [...described, ...(more > 0 ? [`and ${more} more files`] : [])].join('; ');
}

function describeAfter(previous: Doubt | undefined, doubt: Doubt): string {
  if (!previous) return describeFlag(doubt);
  const { line, kind, text } = doubt;
  const what = kind === previous.kind ? 'the same' : (own(doubts, kind) ?? kind);
  return `${line ? `line ${line}: ` : ''}${what}${quote(text)}`;
}

function quote(text: string): string {
  return text && ` (${JSON.stringify(text).replaceAll('<', '\\u003c')})`;
}
