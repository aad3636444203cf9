import { type PackSource, remember } from '@omk-skills/compiler';
import { codeFinder, MAX_PARSED_LENGTH } from '@omk-skills/compiler/files';
import type { Document } from './document.ts';

/** Markdown that reaches the model: the body of a skill, a role, an agent or a command, or a partial. */
export type Body = Pick<Document, 'file' | 'text' | 'bodyOffset'>;

export const listPartials = remember(({ partials }: PackSource): (Body & { name: string })[] =>
  Array.from(partials, ([name, { file, text }]) => ({
    name,
    file,
    text,
    bodyOffset: 0,
  })),
);

/** The partials that are in any of the templates. */
export function listUsedPartials(pack: PackSource, templates: Document['body'][]): Body[] {
  return listPartials(pack).filter(({ name }) => templates.some(({ partials }) => partials.includes(name)));
}

// Rules search the text first and ask what is code only to confirm a match, since most bodies have none.

/** Keeps a huge file quick, and its report readable. */
const MAX_MATCHES = 1000;

/** Offsets count from the start of the file. */
export function* matchesInBody({ text, bodyOffset }: Body, pattern: RegExp): Generator<RegExpExecArray> {
  const search = new RegExp(pattern, `${pattern.flags.replace('g', '')}g`);
  search.lastIndex = bodyOffset;
  let count = 0;
  for (const match of text.matchAll(search)) {
    if (++count > MAX_MATCHES) return;
    yield match;
  }
}

const getCodeFinder = remember(({ text, bodyOffset }: Body) =>
  text.length > MAX_PARSED_LENGTH ? codeGuesser(text) : codeFinder(text, bodyOffset),
);

export function isInCode(
  document: Body,
  offset: number,
  kinds: ('code' | 'inlineCode')[] = ['code', 'inlineCode'],
): boolean {
  const { text, bodyOffset } = document;
  if (!/`|~~~|\n(?: {4}|\t)/.test(text.slice(Math.max(0, bodyOffset - 1), offset))) return false;
  const found = getCodeFinder(document)(offset, kinds);
  return found !== undefined && kinds.includes(found);
}

/** In a text too long to parse, code is told by its backticks alone. */
function codeGuesser(text: string): ReturnType<typeof codeFinder> {
  const spans = [...text.matchAll(/```[\s\S]*?(?:```|$)|`[^`\n]+`/g)];
  return (offset) => {
    const [code] = spans.find(({ 0: span, index }) => index <= offset && offset < index + span.length) ?? [];
    return code === undefined ? undefined : code.startsWith('```') ? 'code' : 'inlineCode';
  };
}

/** Enough of a very long line to judge one word in it. */
const MAX_REACH = 400;

/** The line that holds the offset, and its part before that. */
export function readLine({ text }: Body, offset: number): { line: string; before: string } {
  const before =
    text
      .slice(Math.max(0, offset - MAX_REACH), offset)
      .split('\n')
      .at(-1) ?? '';
  const [after] = text.slice(offset, offset + MAX_REACH).split('\n');
  return { line: before + after, before };
}

/** The language of the code block that holds the offset: empty if it names none, and undefined outside one. */
export function readCodeLanguage(body: Body, offset: number): string | undefined {
  if (!isInCode(body, offset, ['code'])) return undefined;
  const fence = Math.max(body.text.lastIndexOf('```', offset), body.text.lastIndexOf('~~~', offset));
  return /^[`~]+[ \t]*(\w*)/.exec(body.text.slice(fence, fence + 40))?.[1]?.toLowerCase() ?? '';
}
