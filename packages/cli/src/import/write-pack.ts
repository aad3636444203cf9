import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Diagnostic } from '@omk-skills/compiler/diagnostics';
import { fixErrors, type ImportPlan, type Note } from '@omk-skills/importer';
import { checkForBuild, type LintOptions } from '@omk-skills/lint';
import { isInside } from '@omk-skills/project';
import { UserError } from '../user-error.ts';

export function assertFree(out: string, input: string | undefined): void {
  if (input && isInside(realpathSync(input), realLocation(resolve(out))))
    throw new UserError(
      `${out} is inside the folder to import, which must not change. Pass an --out elsewhere.`,
    );
  if (existsSync(out) && (!statSync(out).isDirectory() || readdirSync(out).length > 0))
    throw new UserError(`${out} already exists and is not an empty folder. Pass another --out.`);
}

function realLocation(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(realLocation(dirname(path)), basename(path));
}

/** Writes the pack, then lets lint say what would keep it from building. Returns what could not be fixed. */
export function writePack(
  { files }: ImportPlan,
  out: string,
  notes: Note[],
  options: LintOptions,
): Diagnostic[] {
  for (const { path, contents, executable } of files) {
    mkdirSync(dirname(join(out, path)), { recursive: true });
    writeFileSync(join(out, path), contents, { mode: executable ? 0o755 : 0o644 });
  }
  // Only the documents that the importer wrote: support files keep their bytes.
  const documents = files.filter(({ source, contents }) => source && typeof contents === 'string');

  // A file that is fixed may show faults that the first one hid. Each round removes a key or a tag, so this ends.
  for (;;) {
    const errors = checkForBuild([out], { ...options, translate: undefined }).blocking;
    const before = notes.length;
    for (const { path, source = path } of documents) {
      const file = resolve(out, path);
      const own = errors.filter((error) => error.file === file);
      if (own.length === 0) continue;
      const { text, messages } = fixErrors(readFileSync(file, 'utf8'), own);
      writeFileSync(file, text);
      notes.push(...messages.map((message): Note => ({ kind: 'lost', path: source, message })));
    }
    if (notes.length === before) return errors;
  }
}
