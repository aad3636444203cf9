import { posix } from 'node:path';
import { readPlugin, type Survey } from '@omk-skills/compiler/survey';
import type { Document, Entry, InputFile, Note } from '../types.ts';
import { classifyFile, isAside, isSkillFile, mayBeLooseEntry, readFolderHint } from './classify.ts';
import { readDocument, type Unreadable } from './document.ts';
import { mentionedPaths } from './mentions.ts';
import { describeOffer } from './offer.ts';

const UNLISTED = 'The manifest does not list it. To have it, import its folder.';

/** Every skill, command and role among the files: those that a manifest lists or, without one, whatever the layout. */
export function findEntries(
  files: InputFile[],
  survey: Survey,
  rootName: string,
  placeholders: string[],
  notes: Note[],
): Entry[] {
  const byPath = new Map(files.map((file) => [file.path, file]));
  const offer = describeOffer(survey);
  const anySkills = new Set([...survey.skills, ...survey.leftOut].filter(isSkillFile));
  const isOffered = (path: string): boolean => (offer.covers(path) ? offer.skills.has(path) : !isAside(path));
  const skillFiles = files.filter(({ path }) => anySkills.has(path) && isOffered(path));
  for (const path of [...anySkills].filter(
    (one) => !isOffered(one) && !isAside(one) && !/(^|\/)\./.test(one),
  ))
    notes.push({
      kind: 'lost',
      path,
      message: UNLISTED,
    });
  // A SKILL.md at the top of a collection does not make the whole collection its support files.
  const owned = new Map(
    skillFiles
      .map(({ path }) => posix.dirname(path))
      .filter((dir) => dir !== '.' || skillFiles.length === 1)
      .map((dir): [string, InputFile[]] => [dir, []]),
  );
  const loose: InputFile[] = [];
  for (const file of files.filter(({ path }) => !anySkills.has(path))) {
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

  const listed = offer.pages.flatMap(({ path, kind, label }) => {
    const file = byPath.get(path);
    return file ? [{ file, kind, label }] : [];
  });
  const guessed = loose
    .filter(({ path }) => !offer.covers(path))
    .map((file) => ({ file, ...readFolderHint(file.path, rootName) }))
    .filter((place) => mayBeLooseEntry(place.file.path, place));
  const listedPaths = new Set(listed.map(({ file }) => file.path));
  for (const { path } of loose.filter((file) => offer.covers(file.path) && !listedPaths.has(file.path)))
    if (
      ['commands', 'agents'].includes(posix.basename(posix.dirname(path))) &&
      mayBeLooseEntry(path, { kind: 'command', label: '' })
    )
      notes.push({ kind: 'lost', path, message: UNLISTED });
  const candidates = [...listed, ...guessed];
  const hasLayout = skillFiles.length > 0 || candidates.some(({ kind }) => kind);
  const alone = candidates.flatMap(({ file, ...place }): Entry[] => {
    const { label } = place;
    const document = readDocument(file);
    const fallback = hasLayout || file.path.includes('/') ? undefined : 'skill';
    if ('problem' in document) return place.kind || fallback ? fail(file.path, document) : [];
    const kind = classifyFile(document, place, placeholders) ?? fallback;
    if (!kind) return [];
    return [{ ...document, kind, label, supportFiles: kind === 'role' ? [] : mentionedBeside(document) }];
  });
  return [...inFolders, ...alone].map((entry) => ({ ...entry, plugin: offer.findPlugin(entry.path) }));
}

/** In a pack nothing is guessed: it has its own skills and roles, and what a harness takes for commands and agents. */
export function markOwnEntries(entries: Entry[], { plugins }: Survey, exceptions: string[] = []): Entry[] {
  const paths = entries.map(({ path }) => path);
  const pages = (plugins.length > 0 ? plugins : [readPlugin('.', [], paths, [])]).flatMap(
    ({ commands, agents }) => [...commands.map(({ path }) => path), ...agents],
  );
  const isOwn = (path: string): boolean =>
    isSkillFile(path) || posix.basename(posix.dirname(path)) === 'roles';
  return entries
    .filter(({ path }) => isOwn(path) || pages.includes(path))
    .map((entry) => ({ ...entry, isOwn: isOwn(entry.path) && !exceptions.includes(entry.path) }));
}

function foldersAbove(path: string): string[] {
  const dir = posix.dirname(path);
  return dir === '.' ? [dir] : [dir, ...foldersAbove(dir)];
}
