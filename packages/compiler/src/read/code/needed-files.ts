// Guesses which of a plugin's files its servers and hooks load. Nothing is run, so it goes by whole top folders.
import { readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';

const MAX_SEARCHED_BYTES = 1024 * 1024;
const SCRIPT_ENDINGS = ['', '.js', '.cjs', '.mjs', '.ts', '.py', '.rb', '.sh', '.bash', '.ps1', '.cmd'];
/** A script that names one of these, or a page such as README.md, more likely means the user's project. */
const ABOUT_THE_PLUGIN = ['test', 'tests', 'docs', 'examples', 'benchmark', 'benchmarks'];
/** What no running program loads. */
const DEVELOPMENT_FILE = /(?:^|\/)__tests__\/|\.(?:test\.[cm]?[jt]s|d\.ts|map)$/;
/** These say how the code beside them is loaded. */
const PROJECT_FILES = ['package.json', 'pyproject.toml', 'requirements.txt', 'uv.lock', 'bun.lock'];
/** A step of a path, a quoted word, or a Python module. */
const NAMED = /(?<=[/\\'"`]|^\s*(?:from|import) )[\w@-][\w.@-]*/gm;

const mayBeLoaded = (top: string): boolean =>
  !ABOUT_THE_PLUGIN.includes(top) && !/^[A-Z][^/]*\.md$/.test(top);
const getTop = (path: string): string => path.split('/')[0] ?? '';

/**
 * `paths` count from `dir`, and so do `named`, which the commands name. The result has the top folder of each,
 * and any other that a script in those mentions. Hidden files, where people keep keys, are never taken.
 */
export function findNeededFiles(dir: string, paths: string[], named: string[]): string[] {
  const byTop = new Map<string, string[]>();
  for (const path of paths.filter(
    (one) => !/(?:^|\/)\./.test(one) && (named.includes(one) || !DEVELOPMENT_FILE.test(one)),
  )) {
    const siblings = byTop.get(getTop(path)) ?? [];
    byTop.set(getTop(path), siblings);
    siblings.push(path);
  }
  const isWhole = named.includes('.');
  const tops = new Set(isWhole ? [...byTop.keys()].filter((top) => mayBeLoaded(top)) : []);
  for (const top of named.map(getTop)) if (byTop.has(top)) tops.add(top);
  if (tops.size === 0) return [];
  // The set grows as it is walked.
  for (const top of tops)
    for (const word of (byTop.get(top) ?? []).flatMap((path) => listNamedWords(join(dir, path))))
      for (const name of listMeantNames(word)) if (byTop.has(name) && mayBeLoaded(name)) tops.add(name);
  return [...new Set([...tops, ...PROJECT_FILES])].flatMap((top) => byTop.get(top) ?? []).sort();
}

/** An import may leave out the file's ending, and Python's `core.config` is in `core`. */
function listMeantNames(word: string): string[] {
  return [word, ...word.split('.', 1), ...['.py', '.js', '.ts'].map((ending) => word + ending)];
}

function listNamedWords(file: string): string[] {
  if (!SCRIPT_ENDINGS.includes(posix.extname(file)) || statSync(file).size > MAX_SEARCHED_BYTES) return [];
  return [...new Set(readFileSync(file, 'utf8').match(NAMED))];
}

/** The paths that these words give from the plugin's folder. That folder alone is `.`. */
export function listRootedPaths(words: string[]): string[] {
  return words.flatMap((word) =>
    Array.from(word.matchAll(/PLUGIN_ROOT(?::-[^}]*)?\}?["']?([/\\][\w./\\@+-]*)?/g), ([, path = '']) =>
      posix.join('.', path.replaceAll('\\', '/')).replace(/\/$/, ''),
    ),
  );
}
