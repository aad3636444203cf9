// A role has no folder, so the pages that it is sent to are put at the end of its text.
import { posix } from 'node:path';
import { decodeText } from '@omk-skills/text';
import { nameSome } from '../names.ts';
import type { InputFile, NamedEntry, Report } from '../types.ts';
import type { Carried } from './carry.ts';
import { isMarkdown, linksInProse } from './links.ts';
import { type Places, route } from './places.ts';

/** The role pays for all of it, each time that it runs. */
const MAX_INCLUDED_BYTES = 100_000;

export function includePages(
  entry: NamedEntry,
  places: Places,
  report: Report,
): Pick<Carried, 'edits' | 'alive'> & { pages: InputFile[]; appendix: string } {
  const { path, text, bodyOffset } = entry;
  const pluginDir = places.pluginDirOf(path);
  const pages = new Set<InputFile>();
  let bytes = 0;
  const alive = linksInProse(path, text, bodyOffset, {
    exists: places.exists,
    pluginDir,
    skillDir: posix.dirname(path),
  }).filter(({ start, target }) => {
    const [page] = places.filesAt(target);
    // Only a path from the plugin's folder or a harness's home is surely none of the user's project.
    if (!/[$~]/.test(text.charAt(start)) || page?.path !== target || !isMarkdown(target) || target === path)
      return false;
    if (pages.has(page)) return true;
    if (bytes + page.size > MAX_INCLUDED_BYTES) return false;
    bytes += page.size;
    pages.add(page);
    return true;
  });

  const name = (file: string): string => route(pluginDir, file);
  if (pages.size > 0)
    report(
      'changed',
      `A role has no folder, so its text ends with ${nameSome([...pages].map((page) => name(page.path)))}.`,
    );
  return {
    alive,
    edits: alive.map(({ start, end, target }) => ({
      start: text[start - 1] === '@' ? start - 1 : start,
      end,
      text: `${name(target)} (included below)`,
    })),
    pages: [...pages],
    appendix: [...pages]
      .map((page) => `\n<file path="${name(page.path)}">\n${decodeText(page.read()).trimEnd()}\n</file>\n`)
      .join(''),
  };
}
