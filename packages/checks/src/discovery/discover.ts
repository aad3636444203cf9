import { posix } from 'node:path';
import type { CheckConfig } from '@omk-skills/schema';
import { DISCOVERY } from '../ecosystems/index.ts';
import { type Folder, openFolder, type ProjectFiles, subfolders } from './files.ts';
import type { Finder, Found } from './found.ts';
import { packageScripts } from './scripts.ts';

type Finding = Found & { ecosystem: Finder };

/** Folders that hold one project in each subfolder. */
const GROUPS = /^(?:apps|packages|services|libs|crates|modules|projects)$/i;
/** Folders that are a part of the product, by their name. */
const PARTS =
  /(?:^|[-_.])(?:front-?end|back-?end|client|server|web|webapp|api|ui|app|service|worker|src-tauri)$/i;
const NOT_THE_PRODUCT =
  /^[._]|(?:^|[-_])(?:examples?|samples?|demos?|fixtures?|templates?|docs?)$|^(?:documentation|website|vendor(?:ed)?|third[-_]?party|3rdparty|extern(?:al)?|deps|node_modules|bower_components|venv|env|dist|build|out|target|coverage|te?mp|tests?|specs?|e2e|testdata|bench(?:es|marks?)?|fuzz|scripts|tools|playground|archived?)$/i;
/** React Native and Flutter generate these, with build files that cannot run alone. */
const MOBILE_SHELLS = /^(?:android|ios|linux|macos|windows)$/;
const MAX_FOLDERS = 60;

export function discoverChecks(files: ProjectFiles): CheckConfig[] {
  const root = openFolder(files, '.');
  const own = findIn(root);
  const checks: CheckConfig[] = own.map(({ name, run }) => ({ name, run }));
  if (own.some(({ isTest, ecosystem }) => isTest && ecosystem.wrapsOthers)) return checks;

  const rootHasTests = own.some(({ isTest }) => isTest);
  const paths = candidates(root).filter((path) => !rootHasTests || isPart(path));
  for (const path of paths.slice(0, MAX_FOLDERS)) {
    const found = findIn(openFolder(files, path));
    if (!isPart(path) && !found.some(({ isTest }) => isTest)) continue;
    for (const check of found)
      if (!isCovered(root, own, path, check))
        checks.push({ name: `${path}:${check.name}`, run: check.run, cwd: path });
  }
  return checks;
}

function findIn(folder: Folder): Finding[] {
  const found: Finding[] = [];
  for (const ecosystem of DISCOVERY.flat()) {
    if (ecosystem.wrapsOthers && found.some(({ isTest }) => isTest)) continue;
    const added = ecosystem.find(folder).filter(({ name }) => !found.some((old) => old.name === name));
    found.push(...added.map((check) => ({ ...check, ecosystem })));
    if (ecosystem.wrapsOthers && added.some(({ isTest }) => isTest)) break;
  }
  return found;
}

/** Those named as parts come first, so that a crowded root does not push them past the limit. */
function candidates(root: Folder): string[] {
  const isMobileApp = ['package.json', 'pubspec.yaml'].some(root.exists);
  const isWanted = (path: string): boolean =>
    !NOT_THE_PRODUCT.test(posix.basename(path)) && !(isMobileApp && MOBILE_SHELLS.test(path));
  return subfolders(root, '.')
    .flatMap((path) => (GROUPS.test(path) ? subfolders(root, path) : path))
    .filter(isWanted)
    .sort((a, b) => Number(PARTS.test(b)) - Number(PARTS.test(a)));
}

function isPart(path: string): boolean {
  return PARTS.test(path) || GROUPS.test(posix.dirname(path));
}

function isCovered(root: Folder, own: Finding[], path: string, check: Finding): boolean {
  const { ecosystem } = check;
  if (own.some((one) => one.ecosystem === ecosystem) && ecosystem.covers?.(root, path, check)) return true;
  return scriptWords(root, check.isTest ? 'test' : check.name).has(path);
}

/** The words of a root script and of the scripts that it calls, as in `cd backend && pytest`. */
function scriptWords(root: Folder, name: string): Set<string> {
  const scripts = packageScripts(root);
  const words = new Set([name]);
  for (const word of words)
    for (const [script, text] of scripts)
      if (script === word || (word.endsWith(':*') && script.startsWith(word.slice(0, -1))))
        for (const next of text.split(/[\s"'=;&|()]+/)) words.add(next.replace(/^(?:\.\/|npm:)|\/$/g, ''));
  return words;
}
