// Shows the characters in a pack that a model reads and a person does not see.
import { join } from 'node:path';
import type { HarnessPlan } from '@omk-skills/installer';
import { readSmallText } from '@omk-skills/installer/preview';
import { findInvisible } from '@omk-skills/lint/files';
import { words } from './questions.ts';

const MAX_SHOWN = 10;
const CONTEXT = 30;
const MAX_SPELLED = 200;
/** What the compiler writes for the model. A skill's text is in more than one of these. */
const PROSE = /\.(md|mdx|toml)$|\/omk\.json$|\/omk-instructions\.txt$/i;
/** The Unicode tags mirror ASCII, so a whole sentence can be hidden in them. */
const TAG_OFFSET = 0xe0000;

/** For each pack whose files are about to be written, as the first harness would get them. */
export function describeInvisible(plans: HarnessPlan[]): string[] {
  const notices = new Map<string, string>();
  for (const { before, after, changes, layout } of plans) {
    const written = new Map(changes.map((change) => [change.file, change.after]));
    for (const { name, files, instructions = '' } of after.filter((pack) => !notices.has(pack.name))) {
      const lines = new Map<string, string>();
      const texts = new Map(
        files.map((path) => [path, readSmallText(written.get(join(layout.plugin, path))) ?? '']),
      );
      if (before.find((pack) => pack.name === name)?.instructions !== instructions)
        texts.set('instructions.md', instructions);
      for (const [path, contents] of texts) {
        const text = contents.replace(/^\ufeff/, '').replaceAll('\r\n', '\n');
        for (const { start, end } of findInvisible(text, PROSE.test(path))) {
          const excerpt = formatExcerpt(text, start, end);
          if (!lines.has(excerpt)) lines.set(excerpt, `  ${path}: ${excerpt}`);
        }
      }
      if (lines.size > 0) notices.set(name, formatNotice(name, [...lines.values()]));
    }
  }
  return [...notices.values()];
}

function formatNotice(pack: string, lines: string[]): string {
  const more = lines.length > MAX_SHOWN ? [`  ${words().andMore(lines.length - MAX_SHOWN)}`] : [];
  return [words().invisibleCharacters(pack), ...lines.slice(0, MAX_SHOWN), ...more].join('\n');
}

function formatExcerpt(text: string, start: number, end: number): string {
  // In JSON a line break is written out.
  const lineBreak = /\n|\\n|"/;
  const before = text
    .slice(Math.max(0, start - CONTEXT), start)
    .split(lineBreak)
    .at(-1);
  const [after] = text.slice(end, end + CONTEXT).split(lineBreak);
  return `${before}${spellOut(text.slice(start, end))}${after}`;
}

function spellOut(run: string): string {
  const codes = [...run].map((character) => character.codePointAt(0) ?? 0);
  const letters = codes.map((code) => code - TAG_OFFSET).filter((code) => code >= 0x20 && code < 0x7f);
  const first = `U+${codes[0]?.toString(16).toUpperCase().padStart(4, '0')}`;
  const count = codes.length > 1 ? ` +${codes.length - 1}` : '';
  const hidden =
    letters.length > 0 ? ` ${JSON.stringify(String.fromCharCode(...letters.slice(0, MAX_SPELLED)))}` : '';
  return `<${first}${count}${hidden}>`;
}
