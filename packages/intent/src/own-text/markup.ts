// Tells what a harness put into a prompt from what the user typed.
import { keepOutermost, replaceSpans, type Span } from './spans.ts';

/** What one harness adds to prompts. Its adapter declares this, as its dialect's `markup`. */
export interface Markup {
  tags?: string[];
  introductions?: string[];
  skillLinks?: RegExp[];
}

const FENCE_OR_TAG = /```|<(\/?)([a-z][\w-]{0,63})(?=[\s>])(?:[^<>]{0,2000}>)?/gi;
const LONGEST_INTRODUCTION = 500;

/** For a prompt that may have come from any of the harnesses. */
export function mergeMarkup(all: (Markup | undefined)[]): Markup {
  return {
    tags: all.flatMap((markup) => markup?.tags ?? []),
    introductions: all.flatMap((markup) => markup?.introductions ?? []),
    skillLinks: all.flatMap((markup) => markup?.skillLinks ?? []),
  };
}

/** The prompt without what the harness injected, and with each link to a skill as `$name`. */
export function extractUserText(prompt: string, markup: Markup = {}): string {
  return unlinkSkills(dropInjected(prompt, markup), markup, () => true);
}

export function dropInjected(prompt: string, markup: Markup): string {
  return replaceSpans(prompt, findInjected(prompt, markup), () => '\n').trim();
}

export function unlinkSkills(
  prompt: string,
  { skillLinks = [] }: Markup,
  isKnown: (name: string) => boolean,
): string {
  const unlink = (link: string, name: string): string => (isKnown(name) ? `$${name}` : link);
  return skillLinks.reduce((text, form) => text.replace(form, unlink), prompt);
}

export function findInjected(prompt: string, { tags = [], introductions = [] }: Markup): Span[] {
  // A tag of one plain word, such as <skill>, may well be the user's. The harness's own opens a line.
  const isPlainWord = (name: string): boolean => !/[-_]/.test(name);
  const { closed, unclosed } = findElements(
    prompt,
    (name, at, isNested) => tags.includes(name) && (!isPlainWord(name) || isNested || opensLine(prompt, at)),
  );
  // Unclosed at the start of a line, an element was cut short. Inside a sentence, it is being talked about.
  const cutShort = unclosed
    .filter(({ name, start }) => !isPlainWord(name) && opensLine(prompt, start))
    .map(({ start }) => ({ start, end: prompt.length }));
  const elements = keepOutermost([...closed, ...cutShort]);
  return elements.map(({ start, end }, n) => {
    const from = Math.max(elements[n - 1]?.end ?? 0, start - LONGEST_INTRODUCTION);
    return { start: start - measureIntroduction(prompt.slice(from, start), introductions), end };
  });
}

/** The length of the harness's own line at the end of this text, or 0. */
function measureIntroduction(before: string, introductions: string[]): number {
  const lastLine = before.slice(before.trimEnd().lastIndexOf('\n') + 1);
  return introductions.some((opening) => lastLine.toLowerCase().startsWith(opening)) ? lastLine.length : 0;
}

/** Every closed element, such as pasted HTML. */
export function findClosedElements(text: string): Span[] {
  return keepOutermost(findElements(text, () => true).closed);
}

function findElements(
  text: string,
  counts: (name: string, at: number, isNested: boolean) => boolean,
): { closed: Span[]; unclosed: { name: string; start: number }[] } {
  const closed: Span[] = [];
  const openTags = new Map<string, number[]>();
  let depth = 0;
  let isFenced = false;
  for (const { 0: tag, 1: slash, 2: typedName, index } of text.matchAll(FENCE_OR_TAG)) {
    if (!typedName && depth === 0) isFenced = !isFenced;
    const name = typedName?.toLowerCase();
    if (!name || isFenced || !counts(name, index, depth > 0)) continue;
    const starts = openTags.get(name) ?? [];
    openTags.set(name, starts);
    const start = slash ? starts.pop() : undefined;
    if (start !== undefined) {
      closed.push({ start, end: index + tag.length });
      depth--;
    } else if (!slash && !tag.endsWith('/>') && text[index - 1] !== '`') {
      starts.push(index);
      depth++;
    }
  }
  const unclosed = [...openTags].flatMap(([name, starts]) => starts.map((start) => ({ name, start })));
  return { closed, unclosed };
}

function opensLine(text: string, at: number): boolean {
  return at === 0 || text[at - 1] === '\n';
}
