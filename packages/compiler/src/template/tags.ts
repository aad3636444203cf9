/** A `{{…}}` of ours. Every other pair of braces is the author's text. */
export interface Tag {
  kind: 'arguments' | 'tool' | 'skill' | 'role' | 'command' | 'can' | 'else' | 'end' | 'partial';
  value: string;
  start: number;
  end: number;
  /** Written `\{{…}}`; `start` is then at the backslash. */
  escaped: boolean;
}

const TAG =
  /(\\)?(?<!\$)\{\{[ \t]*(?:(?<bare>ARGUMENTS|else|\/can)|(?<helper>tool|skill|role|command|#can)[ \t]+(?:"(?<double>[^"\n]*)"|'(?<single>[^'\n]*)')|>[ \t]*(?<partial>[\w-]+))[ \t]*\}\}/g;

const KINDS: Record<string, Tag['kind']> = { ARGUMENTS: 'arguments', '/can': 'end', '#can': 'can' };

export function findTags(text: string): Tag[] {
  if (!text.includes('{{')) return [];
  return [...text.matchAll(TAG)].map((match) => {
    const { bare, helper, double, single, partial } = match.groups ?? {};
    const word = bare ?? helper ?? 'partial';
    const kind = KINDS[word] ?? (word as Tag['kind']);
    const tag = {
      kind,
      value: double ?? single ?? partial ?? '',
      start: match.index,
      end: match.index + match[0].length,
      escaped: Boolean(match[1]),
    };
    return !tag.escaped && ['can', 'else', 'end', 'partial'].includes(kind) ? withOwnLine(tag, text) : tag;
  });
}

/** A block tag alone on its line takes the line with it, as in Handlebars. */
function withOwnLine(tag: Tag, text: string): Tag {
  let { start, end } = tag;
  while (text[start - 1] === ' ' || text[start - 1] === '\t') start--;
  while (text[end] === ' ' || text[end] === '\t') end++;
  const alone = (start === 0 || text[start - 1] === '\n') && (end === text.length || text[end] === '\n');
  return alone ? { ...tag, start, end: Math.min(end + 1, text.length) } : tag;
}
