import { posix } from 'node:path';
import type { Document, Entry, InputFile, Note } from '../types.ts';
import { isAside, isSkillFile, kindOf, mayBeLooseEntry, placeOf } from './classify.ts';
import { readDocument, type Unreadable } from './document.ts';
import { mentionedPaths } from './mentions.ts';

/** Every skill, command and role among the files, whatever the layout. */
export function findEntries(
  files: InputFile[],
  rootName: string,
  placeholders: string[],
  notes: Note[],
): Entry[] {
  const byPath = new Map(files.map((file) => [file.path, file]));
  const skillFiles = files.filter(({ path }) => isSkillFile(path) && !isAside(path));
  // A SKILL.md at the top of a collection does not make the whole collection its support files.
  const owned = new Map(
    skillFiles
      .map(({ path }) => posix.dirname(path))
      .filter((dir) => dir !== '.' || skillFiles.length === 1)
      .map((dir): [string, InputFile[]] => [dir, []]),
  );
  const loose: InputFile[] = [];
  for (const file of files.filter(({ path }) => !isSkillFile(path))) {
    const owner = foldersAbove(file.path).find((dir) => owned.has(dir));
    (owned.get(owner ?? '') ?? loose).push(file);
  }

  const fail = (path: string, { problem, line }: Unreadable): [] => {
    notes.push({ kind: 'failed', path, line, message: problem });
    return [];
  };
  const mentionedBeside = (document: Document): InputFile[] => {
    const dir = posix.dirname(document.path);
    const paths = mentionedPaths(document).filter(({ path }) => !path.startsWith('../'));
    return [...new Set(paths.flatMap(({ path }) => byPath.get(posix.join(dir, path)) ?? []))].filter(
      ({ path }) => !isSkillFile(path) && path !== document.path,
    );
  };

  const inFolders = skillFiles.flatMap((file): Entry[] => {
    const document = readDocument(file);
    if ('problem' in document) return fail(file.path, document);
    const dir = posix.dirname(file.path);
    const label = dir === '.' ? rootName : posix.basename(dir);
    return [{ ...document, kind: 'skill', label, supportFiles: owned.get(dir) ?? mentionedBeside(document) }];
  });

  const candidates = loose
    .map((file) => ({ file, ...placeOf(file.path, rootName) }))
    .filter((place) => mayBeLooseEntry(place.file.path, place));
  const hasLayout = skillFiles.length > 0 || candidates.some(({ kind }) => kind);
  const alone = candidates.flatMap(({ file, ...place }): Entry[] => {
    const { label } = place;
    const document = readDocument(file);
    const fallback = hasLayout || file.path.includes('/') ? undefined : 'skill';
    if ('problem' in document) return place.kind || fallback ? fail(file.path, document) : [];
    const kind = kindOf(document, place, placeholders) ?? fallback;
    if (!kind) return [];
    return [{ ...document, kind, label, supportFiles: kind === 'role' ? [] : mentionedBeside(document) }];
  });
  return [...inFolders, ...alone];
}

function foldersAbove(path: string): string[] {
  const dir = posix.dirname(path);
  return dir === '.' ? [dir] : [dir, ...foldersAbove(dir)];
}
