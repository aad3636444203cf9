import { maskSecrets } from './secrets.ts';

const WORDS = 5;
const MAX_CHARACTERS = 60;
// File names are limited to 255 bytes, and a slug is only part of one.
const MAX_BYTES = 120;
// Chinese and Japanese have no spaces. About this many characters say as much as an English word.
const CHARACTERS_PER_WORD = 3;
const RESERVED_ON_WINDOWS = /^(?:con|prn|aux|nul|(?:com|lpt)\d)(?:\.|$)/i;

/** The name of a device, with or without an extension. */
export function isReservedOnWindows(fileName: string): boolean {
  return RESERVED_ON_WINDOWS.test(fileName);
}

/** A name for a task's files: its first five words, in letters, digits and hyphens. */
export function slugify(task: string): string {
  const unspaced = '\\u3005\\u3040-\\u30ff\\u3400-\\u9fff\\u{20000}-\\u{3ffff}';
  // A file's or a branch's name is shown everywhere.
  const text = maskSecrets(task.trimStart().slice(0, 2000))
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]|['’ʼ]/g, '')
    .normalize('NFC')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/[^\p{L}\p{Nd}]+/gu, ' ');
  const words: string[] = [];
  let room = WORDS;
  for (const [word, run] of text.matchAll(new RegExp(`([${unspaced}]+)|[^ ${unspaced}]+`, 'gu'))) {
    if (room <= 0) break;
    const kept = run ? [...run].slice(0, room * CHARACTERS_PER_WORD) : [word];
    words.push(kept.join(''));
    room -= Math.ceil(kept.length / CHARACTERS_PER_WORD);
  }
  const slug = bounded(words.join('-')) || 'task';
  return isReservedOnWindows(slug) ? `${slug}-task` : slug;
}

function bounded(slug: string): string {
  let kept = '';
  for (const character of slug) {
    const longer = kept + character;
    if (longer.length > MAX_CHARACTERS || Buffer.byteLength(longer) > MAX_BYTES) break;
    kept = longer;
  }
  return kept.replace(/-$/, '');
}
