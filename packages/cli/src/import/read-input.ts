import { readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import type { Diagnostic } from '@omk-skills/compiler/diagnostics';
import { isExecutableFile } from '@omk-skills/compiler/files';
import { unsafeLink, walk } from '@omk-skills/compiler/survey';
import type { InputFile, Note } from '@omk-skills/importer';
import { isInside, routeTo } from '@omk-skills/project';
import { UserError } from '../user-error.ts';

/** The files at `path`, unread. A SKILL.md stands for its folder; any other file, for itself. */
export function readInput(path: string): {
  root: string;
  isWhole: boolean;
  files: InputFile[];
  notes: Note[];
} {
  const given = resolve(path);
  const stats = statSync(given, { throwIfNoEntry: false });
  if (!stats) throw new UserError(`There is nothing at "${path}". Name the folder that holds the skills.`, 2);
  const root = stats.isDirectory() ? given : dirname(given);
  const isWhole = stats.isDirectory() || basename(given).toLowerCase() === 'skill.md';
  const fromRoot = (file: string): string => routeTo(root, file);

  const skipped: Diagnostic[] = [];
  const files = (isWhole ? filesWithin(root, skipped) : [given]).map((file): InputFile => {
    const { size } = statSync(file);
    return { path: fromRoot(file), size, executable: isExecutableFile(file), read: () => readFileSync(file) };
  });
  const notes = skipped.map(({ file, message }): Note => ({ kind: 'lost', path: fromRoot(file), message }));
  return { root, isWhole, files, notes };
}

function filesWithin(root: string, skipped: Diagnostic[]): string[] {
  const realRoot = realpathSync(root);
  return walk(root, skipped).flatMap(({ file, real }) => {
    if (isInside(realRoot, real)) return [file];
    skipped.push(unsafeLink(file));
    return [];
  });
}
