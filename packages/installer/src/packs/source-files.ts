import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '@omk-skills/adapter-kit/build';
import type { PackSource } from '@omk-skills/compiler';
import { findPacks, type PackLayout } from '@omk-skills/compiler/survey';
import { routeTo } from '@omk-skills/project';
import { MAX_TEXT_BYTES, readState } from '../disk/read.ts';

export function filesOfLayout({ skills, roles, partials }: PackLayout): string[] {
  return [
    ...skills.flatMap(({ file, supportFiles }) => [file, ...supportFiles]),
    ...roles,
    ...partials.values(),
  ];
}

/** The files that the pack is read from, apart from its package.json. */
export function listSourceFiles({ dir, translation, code }: PackSource): string[] {
  const own = findPacks([dir], [])
    .filter((layout) => layout.dir === dir)
    .flatMap(filesOfLayout);
  return [...new Set([...own, ...(translation?.files ?? []), ...(code?.sourceFiles ?? [])])].filter(
    (file) => file !== join(dir, 'package.json'),
  );
}

/** One hash for the files and the facts, whichever system git checked them out on. */
export function contentHash(dir: string, files: string[], facts: unknown): string {
  const lines = files.map((file) => JSON.stringify([routeTo(dir, file), hashOfFile(file)]));
  return sha256([JSON.stringify(facts), ...lines.sort()].join('\n'));
}

function hashOfFile(file: string): string | undefined {
  if (statSync(file).size > MAX_TEXT_BYTES) return readState(file)?.hash;
  const bytes = readFileSync(file);
  return sha256(bytes.includes('\r\n') && isUtf8(bytes) ? bytes.toString().replaceAll('\r\n', '\n') : bytes);
}
