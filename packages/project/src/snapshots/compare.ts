import { own } from '@omk-skills/workflow';
import { fromRaw, toRaw } from '../raw-paths.ts';
import type { IsolatedGit } from './isolated-git.ts';
import type { Manifest } from './manifest.ts';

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

/** Runs something in a git that can read the snapshots' objects whose ids have that length. */
export type WithGit = <Result>(idLength: number, use: (git: IsolatedGit) => Result) => Result;

const SUBMODULE = '160000';

export function isSameEntry(a: Entry | undefined, b: Entry | undefined): boolean {
  return a?.id === b?.id && a?.mode === b?.mode;
}

/** Every file of a snapshot, by raw path. */
export function listFiles({ trees, files }: Manifest, withGit: WithGit): Map<string, Entry> {
  const listed = trees
    ? Object.entries(trees).flatMap(([prefix, tree]) =>
        withGit(measureId(tree), (git) => git.entries(['ls-tree', '-r', '-z', tree])).map((line) => {
          const tab = line.indexOf('\t');
          return [toRaw(prefix) + line.slice(tab + 1), line.slice(0, tab).replace(/ \w+ /, ' ')];
        }),
      )
    : Object.entries(files);
  return new Map(
    listed.flatMap(([path = '', text = '']) => {
      const entry = toEntry(...text.split(' '));
      return entry && !isOurs(path) ? [[path, entry] as const] : [];
    }),
  );
}

export function compareManifests(from: Manifest, to: Manifest, withGit: WithGit): Change[] {
  if (!from.trees || !to.trees || Object.keys(from.trees).join() !== Object.keys(to.trees).join())
    return compareFiles(listFiles(from, withGit), listFiles(to, withGit));
  return Object.entries(to.trees)
    .flatMap(([prefix, tree]) => {
      const earlier = own(from.trees, prefix) ?? '';
      if (earlier === tree) return [];
      const args = ['diff-tree', '-r', '-z', '--no-renames', earlier, tree];
      return parseRawDiff(
        withGit(measureId(tree), (git) => git.entries(args)),
        prefix,
      );
    })
    .sort(compareByPath);
}

/** Git's `--raw -z` output, with `prefix` put before each path. */
export function parseRawDiff(entries: string[], prefix: string): Change[] {
  const changes: Change[] = [];
  for (let at = 0; at < entries.length; at += 2) {
    const [oldMode, newMode, oldId, newId] = (entries[at] ?? '').slice(1).split(' ');
    const rawPath = toRaw(prefix) + entries[at + 1];
    changes.push({
      path: fromRaw(rawPath),
      rawPath,
      before: toEntry(oldMode, oldId),
      after: toEntry(newMode, newId),
    });
  }
  return changes.filter(isChange);
}

export function compareByPath(a: Change, b: Change): number {
  return a.rawPath < b.rawPath ? -1 : 1;
}

function compareFiles(earlier: Map<string, Entry>, later: Map<string, Entry>): Change[] {
  return [...new Set([...earlier.keys(), ...later.keys()])]
    .sort()
    .map((rawPath) => ({
      path: fromRaw(rawPath),
      rawPath,
      before: earlier.get(rawPath),
      after: later.get(rawPath),
    }))
    .filter(isChange);
}

function isChange({ rawPath, before, after }: Change): boolean {
  return !isSameEntry(before, after) && !isOurs(rawPath);
}

/** A tree may be given as `<commit>:<folder>`. */
function measureId(tree: string): number {
  return `${tree}:`.indexOf(':');
}

function toEntry(mode = '', id = ''): Entry | undefined {
  return mode === SUBMODULE || !Number(mode) ? undefined : { mode, id };
}

/** The user may have committed a plan or a note. */
function isOurs(path: string): boolean {
  return path.startsWith('.omk/');
}
