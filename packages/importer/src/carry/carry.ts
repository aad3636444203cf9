import { isUtf8 } from 'node:buffer';
import { posix } from 'node:path';
import { applyEdits, type Edit } from '@omk-skills/compiler/diagnostics';
import { isUnder } from '@omk-skills/compiler/survey';
import { nameSome } from '../names.ts';
import type { InputFile, NamedEntry, Report } from '../types.ts';
import { isMarkdown, type Link, linksInCode, linksInProse } from './links.ts';
import { type Places, route } from './places.ts';

const MAX_SHARED = 200;
const MAX_SEARCHED_BYTES = 1024 * 1024;
const CODE = /\.(?:[cm]?[jt]s|py|rb|sh|bash|ps1)$/;

const mayHoldPaths = (path: string): boolean =>
  isMarkdown(path) || CODE.test(path) || posix.extname(path) === '';

export interface Carried {
  /** For the entry's own text. */
  edits: Edit[];
  /** Every path in that text that still leads somewhere. */
  alive: Link[];
  /** The text of `allowed-tools`, with the paths of the files that have moved. */
  followMoves(text: string): string;
  /** `path` counts from the skill's folder. */
  files: { source: string; path: string; contents: Uint8Array; executable: boolean }[];
}

/**
 * A skill is installed alone, so it takes a copy of each file that it shares with others. The copies keep their
 * places among themselves, which is what scripts rely on.
 */
export function carry(entry: NamedEntry, places: Places, report: Report): Carried {
  const dir = posix.dirname(entry.path);
  const around = { exists: places.exists, pluginDir: places.pluginDirOf(entry.path), skillDir: dir };
  const own = new Map([
    [entry.path, 'SKILL.md'],
    ...entry.supportFiles.map(({ path }) => [path, route(dir, path)] as const),
  ]);
  const linksOf = new Map<string, Link[]>();
  const shared = new Set<InputFile>();
  const overLimit = new Set<string>();
  const sharedPaths = new Set<string>();

  const follow = (path: string, links: Link[]): void => {
    linksOf.set(path, links);
    for (const { target } of links) {
      if (own.has(target) || places.inSkill(target) || isUnder(target, dir) || isUnder(target, path))
        continue;
      const files = places
        .filesAt(target)
        .filter((file) => !/(?:^|\/)\./.test(route(target, file.path).replace(/^\.$/, '')));
      const added = files.filter((file) => !shared.has(file));
      // A SKILL.md would become one more skill.
      if (files.length === 0 || files.some((file) => /(?:^|\/)skill\.md$/i.test(file.path))) continue;
      if (shared.size + added.length > MAX_SHARED) {
        overLimit.add(target);
        continue;
      }
      sharedPaths.add(target);
      for (const file of added) shared.add(file);
    }
  };
  const texts = new Map<string, { text: string; encoding: BufferEncoding }>();
  const search = ({ path, size, read }: InputFile): void => {
    const bytes = size <= MAX_SEARCHED_BYTES && mayHoldPaths(path) && Buffer.from(read());
    if (!bytes || (posix.extname(path) === '' && bytes.toString('latin1', 0, 2) !== '#!')) return;
    // Latin-1 gives every byte back as it was.
    const encoding = isUtf8(bytes) ? 'utf8' : 'latin1';
    const text = bytes.toString(encoding);
    texts.set(path, { text, encoding });
    follow(path, isMarkdown(path) ? linksInProse(path, text, 0, around) : linksInCode(path, text, places));
  };
  follow(entry.path, linksInProse(entry.path, entry.text, entry.bodyOffset, around));
  for (const file of entry.supportFiles) search(file);
  // The set grows as it is walked.
  for (const file of shared) search(file);

  if (overLimit.size > 0)
    report(
      'lost',
      `${nameSome([...overLimit])} is not copied: a skill takes at most ${MAX_SHARED} shared files.`,
    );

  let base = dir;
  for (const { path } of shared) while (!isUnder(base, path)) base = posix.dirname(base);
  let folder = 'shared';
  while ([...own.values()].some((path) => isUnder(folder, path.toLowerCase()))) folder = `_${folder}`;
  for (const path of [...sharedPaths, ...Array.from(shared, (file) => file.path)])
    own.set(path, posix.join(folder, route(base, path)));
  const newPathOf = (path: string): string | undefined => {
    const inside = own.get(path);
    return inside ? posix.join(entry.name, inside) : places.inSkill(path);
  };

  const editsIn = (path: string, text: string): Edit[] =>
    (linksOf.get(path) ?? []).flatMap(({ start, end, target, form }) => {
      const [from, to] = [posix.dirname(newPathOf(path) ?? ''), newPathOf(target)];
      if (!to || start === end) return [];
      const written = text.slice(start, end);
      const variable = form === 'relative' && /^\$[^/]+\//.exec(written)?.[0];
      // A path in a command counts from the skill's folder, wherever the command is written.
      const isFromSkill = variable || (form === 'from-plugin' && text.slice(start - 2, start) !== '](');
      const way = route(isFromSkill ? entry.name : from, to);
      const spelt = text[start - 1] === '<' ? way : way.replaceAll(' ', '%20');
      if (posix.normalize(written.slice(variable ? variable.length : 0)) === spelt) return [];
      const lead = variable || (isMarkdown(path) || way.startsWith('../') ? '' : './');
      return [{ start, end, text: lead + spelt }];
    });

  if (shared.size > 0) {
    const names = Array.from(shared, ({ path }) => route(base, path));
    report('changed', `Its folder \`${folder}\` has a copy of ${nameSome(names)}, and its paths lead there.`);
  }
  return {
    followMoves: (text) =>
      applyEdits(
        text,
        linksInProse(entry.path, text, 0, around).flatMap(({ start, end, target, form }) => {
          const to = form === 'from-plugin' && newPathOf(target);
          return to ? [{ start, end, text: `\${CLAUDE_SKILL_DIR}/${route(entry.name, to)}` }] : [];
        }),
      ),
    edits: editsIn(entry.path, entry.text),
    alive: (linksOf.get(entry.path) ?? []).filter(({ target }) => newPathOf(target)),
    files: [...entry.supportFiles, ...shared].map(({ path, read, executable }) => {
      const { text = '', encoding } = texts.get(path) ?? {};
      const edits = editsIn(path, text).map((edit) => ({
        ...edit,
        text: Buffer.from(edit.text).toString(encoding),
      }));
      const contents = edits.length > 0 ? Buffer.from(applyEdits(text, edits), encoding) : read();
      return { source: path, path: own.get(path) ?? path, contents, executable };
    }),
  };
}
