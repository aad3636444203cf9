import { getSpan, MAX_PARSED_LENGTH, parseBlocks, splitPassages } from '@omk-skills/compiler/files';
import skillSchema from '@omk-skills/schema/schemas/skill.schema.json';
import { keepStart } from '@omk-skills/text';
import type { NamedEntry, Report } from '../types.ts';
import { setAside } from './set-aside.ts';

const LIMIT = skillSchema.properties.description.maxLength;
const SUPPLIED_LIMIT = 240;

/** Supplies a description that is missing, and shortens one that is too long. */
export function fitDescription(keys: Record<string, unknown>, entry: NamedEntry, report: Report): void {
  const { description } = keys;
  if (typeof description === 'string' && description.trim()) {
    if ([...description].length <= LIMIT) return;
    const kept = setAside(keys, 'description', shorten(description, LIMIT));
    report('changed', `The description is cut to ${LIMIT} characters. ${kept}`);
    return;
  }
  const supplied = shorten(opening(entry) ?? entry.name, SUPPLIED_LIMIT);
  const kept = description && typeof description !== 'string' ? ` ${setAside(keys, 'description')}` : '';
  keys.description = supplied;
  report('changed', `The description is taken from the text. Check that it says when to use this.${kept}`);
}

/** The first paragraph or, failing that, the first words of any kind. */
function opening({ text, bodyOffset }: NamedEntry): string | undefined {
  const head = text.slice(0, MAX_PARSED_LENGTH);
  let ofAnyKind: string | undefined;
  for (const passage of splitPassages(head, bodyOffset)) {
    for (const block of parseBlocks(head, passage)) {
      const { start, end } = getSpan(block, passage);
      const words = keepWords(head.slice(start, end));
      if (!/\p{L}/u.test(words)) continue;
      if (block.type === 'paragraph' || block.type === 'html') return words;
      ofAnyKind ??= words;
    }
  }
  return ofAnyKind;
}

function keepWords(markdown: string): string {
  return keepStart(markdown, LIMIT)
    .replace(/<!--.*?(-->|$)|<\/?\w[^<>]*>|^#+|\*\*|\$[A-Z]+\b|\{\{.*?\}\}/gs, '')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Ends at a sentence's end where one is near enough. */
function shorten(text: string, limit: number): string {
  const characters = [...text];
  if (characters.length <= limit) return text;
  const head = characters.slice(0, limit - 1).join('');
  const sentences = /^.*(?:[.!?](?=\s)|[。！？])/s.exec(head)?.[0] ?? '';
  return sentences.length > head.length / 3 ? sentences : `${head.replace(/\s+\S{0,30}$/, '')}…`;
}
