import { own } from '@omk-skills/workflow';
import type { IsolatedGit } from './isolated-git.ts';
import type { Manifest } from './manifest.ts';
import { fromRaw, toRaw } from './raw-paths.ts';

export interface Entry {
  mode: string;
  id: string;
}

export interface Change {
  /** From the project's root. */
  path: string;
  /** The same, one character to a byte. */
  rawPath: string;
  before?: Entry;
  after?: Entry;
}

/** Runs something in a git that can read the trees of the folder with this prefix. */
export type WithGit = <Result>(prefix: string, sampleId: string, use: (git: IsolatedGit) => Result) => Result;

const SUBMODULE = '160000';

/** Every file of a snapshot, by raw path. */
export function filesOf({ trees, files }: Manifest, withGit: WithGit): Map<string, Entry> {
  const listed = trees
    ? Object.entries(trees).flatMap(([prefix, tree]) =>
        withGit(prefix, tree, (git) => git.entries(['ls-tree', '-r', '-z', tree])).map((line) => {
          const tab = line.indexOf('\t');
          return [toRaw(prefix) + line.slice(tab + 1), line.slice(0, tab).replace(/ \w+ /, ' ')];
        }),
      )
    : Object.entries(files);
  return new Map(
    listed.flatMap(([path = '', text = '']) => {
      const entry = entryOf(...text.split(' '));
      return entry && !isOurs(path) ? [[path, entry] as const] : [];
    }),
  );
}

export function changesBetween(from: Manifest, to: Manifest, withGit: WithGit): Change[] {
  const [before, after] = [new Map<string, Entry>(), new Map<string, Entry>()];
  if (from.trees && to.trees && Object.keys(from.trees).join() === Object.keys(to.trees).join()) {
    for (const [prefix, tree] of Object.entries(to.trees)) {
      const earlier = own(from.trees, prefix) ?? '';
      if (earlier === tree) continue;
      const lines = withGit(prefix, tree, (git) =>
        git.entries(['diff-tree', '-r', '-z', '--no-renames', earlier, tree]),
      );
      for (let at = 0; at < lines.length; at += 2) {
        const [oldMode, newMode, oldId, newId] = (lines[at] ?? '').slice(1).split(' ');
        const path = toRaw(prefix) + lines[at + 1];
        const [old, now] = [entryOf(oldMode, oldId), entryOf(newMode, newId)];
        if (old) before.set(path, old);
        if (now) after.set(path, now);
      }
    }
    return differences(before, after);
  }
  return differences(filesOf(from, withGit), filesOf(to, withGit));
}

function differences(earlier: Map<string, Entry>, later: Map<string, Entry>): Change[] {
  return [...new Set([...earlier.keys(), ...later.keys()])].sort().flatMap((rawPath) => {
    const [before, after] = [earlier.get(rawPath), later.get(rawPath)];
    const isSame = before?.id === after?.id && before?.mode === after?.mode;
    return isSame || isOurs(rawPath) ? [] : { path: fromRaw(rawPath), rawPath, before, after };
  });
}

function entryOf(mode = '', id = ''): Entry | undefined {
  return mode === SUBMODULE || !Number(mode) ? undefined : { mode, id };
}

/** The user may have committed a plan or a note. */
function isOurs(path: string): boolean {
  return path.startsWith('.omk/');
}
