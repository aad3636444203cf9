import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createMatcher } from '@omk-skills/workflow';
import { findRepository } from '../repository.ts';
import type { SnapshotReader } from './snapshots.ts';

const RULES = '.gitignore';

/** Whether the ignore rules of a snapshot kept a path out of it. */
export function readIgnoreRules(reader: SnapshotReader, snapshot: string): (path: string) => boolean {
  const files = [...(reader.files(snapshot) ?? [])]
    .filter(([path]) => path === RULES || path.endsWith(`/${RULES}`))
    .map(([path, before]) => ({ path, rawPath: path, before }));
  const contents = reader.contents(files);
  const scopes = files.map(({ path, before }) => ({
    folder: path.slice(0, -RULES.length),
    lines: (contents.get(before.id)?.toString() ?? '').replace(/^\uFEFF/, '').split(/\r?\n/),
  }));
  const exclude = join(findRepository(reader.dir)?.commonDir ?? reader.dir, 'info/exclude');
  if (existsSync(exclude))
    scopes.unshift({ folder: '', lines: readFileSync(exclude, 'utf8').split(/\r?\n/) });
  scopes.sort((a, b) => a.folder.length - b.folder.length);

  // A folder with a tree of its own is not subject to the rules above it.
  const matchers = Object.keys(reader.manifest(snapshot)?.trees ?? { '': '' })
    .sort()
    .map((prefix) => {
      const rules = scopes
        .filter(({ folder }) => folder.startsWith(prefix))
        .flatMap(({ folder, lines }) => lines.map((line) => liftRule(folder.slice(prefix.length), line)));
      return { prefix, ignores: createMatcher(rules.join('\n')) };
    });
  return (path) => {
    const home = matchers.findLast(({ prefix }) => path.startsWith(prefix));
    return home?.ignores(path.slice(home.prefix.length)) === true;
  };
}

/** A line of a folder's .gitignore, as it would be written in the one at the top. */
function liftRule(folder: string, line: string): string {
  if (!folder || /^(?:#|\s*$)/.test(line)) return line;
  const sign = line.startsWith('!') ? '!' : '';
  const pattern = line.slice(sign.length);
  const isAnchored = pattern.trimEnd().slice(0, -1).includes('/');
  return `${sign}/${folder.replace(/[*?[\]\\]/g, '\\$&')}${isAnchored ? pattern.replace(/^\//, '') : `**/${pattern}`}`;
}
