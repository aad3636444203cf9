import { findFences } from '@omk-skills/text';

interface Heading {
  title: string;
  /** A bold label ranks below every `#` heading, and one in a list below the label that it is nested in. */
  rank: number;
  start: number;
  end: number;
}

const HEADING = /^ {0,3}(#{1,6})[ \t]+(.+)$|^([ \t]*(?:[-*][ \t]+)?)\*\*([^*\n]+)\*\*[:：]?/gm;

function readHeadings(markdown: string): Heading[] {
  const code = findFences(markdown);
  return [...markdown.matchAll(HEADING)]
    .filter(({ index }) => !code.some(({ start, end }) => start <= index && index < end))
    .map(({ 0: whole, 1: hashes, 2: title, 3: indent = '', 4: label, index }) => ({
      title: plain(title ?? label ?? ''),
      rank: hashes?.length ?? 7 + indent.length,
      start: index,
      end: index + whole.length,
    }));
}

function plain(title: string): string {
  return title
    .toLowerCase()
    .replace(/[*`#]/g, '')
    .trim()
    .replace(/^\d+[.)]\s+/, '');
}

/** A heading may go on after its name, as in `PRD: Login` or `Risks (3)`, or give it second, as in `问题 (Question)`. */
function isNamed(title: string, name: string): boolean {
  const spellings = [
    title,
    /^[\u3040-\ud7ff][^a-z]*([a-z].*)/.exec(title)?.[1],
    /[(（]([^()（）]+)[)）]$/.exec(title)?.[1],
  ].filter((text) => text !== undefined);
  const goesOn = (rest: string): boolean =>
    /^(?:$|\s*[:：(（)）]|\s+[-–—/|])/.test(rest) ||
    (/\w$/.test(name) && /^\s*\/?[\u3040-\ud7ff]/.test(rest));
  return spellings.some((text) => text.startsWith(name) && goesOn(text.slice(name.length)));
}

export function readSection(markdown: string, name: string): string | undefined {
  const headings = readHeadings(markdown);
  const [heading] = headings
    .filter(({ title }) => isNamed(title, plain(name)))
    .sort((a, b) => a.rank - b.rank);
  if (!heading) return undefined;
  const next = headings.find(({ start, rank }) => start > heading.start && rank <= heading.rank);
  return markdown.slice(heading.end, next?.start).trim();
}
