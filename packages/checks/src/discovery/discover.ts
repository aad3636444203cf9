// Finds a project's checks: asks each ecosystem about the root, and then about the subfolders that look like parts.
import { posix } from 'node:path';
import type { CheckConfig } from '@omk-skills/schema';
import which from 'which';
import { listScriptSteps, listSteps } from '../commands/scripts.ts';
import { readSteps, type Step } from '../commands/steps.ts';
import { DISCOVERY } from '../ecosystems/index.ts';
import { fitsAny } from '../patterns.ts';
import { isEnteredByCi } from './automation.ts';
import { type Folder, openSubfolder, type ProjectFiles } from './files.ts';
import type { Finder, FoundCheck } from './finder.ts';
import { isPartOfProduct, listCandidateFolders } from './subfolders.ts';

export { runsTests } from '../commands/scripts.ts';

/** What the project has and no check covers. */
export interface Gaps {
  /** The paths of manifests for which nothing was found. */
  manifests: string[];
  /** Tools that are configured and not installed. */
  missingTools: string[];
}

export interface Discovery extends Gaps {
  checks: CheckConfig[];
}

type Finding = FoundCheck & { finder: Finder };

const FINDERS = DISCOVERY.flat();
/** Of ecosystems that have no folder here. */
const OTHER_MANIFESTS = [
  ...['build.sbt', 'project.clj', 'deps.edn', 'stack.yaml', '*.cabal', 'dune-project', 'rebar.config'],
  ...['gleam.toml', 'build.zig', 'meson.build', 'shard.yml', 'Project.toml', '*.nimble', '*.xcodeproj/'],
];
const MAX_FOLDERS = 60;

function isOnPath(program: string): boolean {
  return which.sync(program, { nothrow: true }) !== null;
}

export function discoverChecks(files: ProjectFiles, isInstalled = isOnPath): Discovery {
  const tools = { isInstalled, readSteps, listSteps, listScriptSteps };
  const root = openSubfolder(files, '.', tools);
  const own = askFinders(root);
  const discovery: Discovery = { checks: [], manifests: [], missingTools: [] };
  for (const check of own) addCheck(discovery, check, '.');
  if (runsTestsThroughWrapper(own)) return discovery;

  const rootHasTests = own.some(({ isTest }) => isTest);
  const isWanted = (path: string): boolean =>
    !rootHasTests || isPartOfProduct(path) || isEnteredByCi(root, path);
  const paths = listCandidateFolders(root).filter(isWanted);
  const findersInUse = new Set(own.map(({ finder }) => finder));
  const rootFinders = new Set(findersInUse);
  for (const path of paths.slice(0, MAX_FOLDERS)) {
    const folder = openSubfolder(files, path, tools);
    const found = askFinders(folder);
    if (!isPartOfProduct(path) && !found.some(({ isTest }) => isTest)) continue;
    for (const check of found) {
      findersInUse.add(check.finder);
      if (!isCovered(root, own, path, check)) addCheck(discovery, check, path);
    }
    // A package of a workspace often has no commands of its own.
    const served = [...rootFinders, ...found.map(({ finder }) => finder)];
    if (!runsTestsThroughWrapper(found)) discovery.manifests.push(...listUnservedManifests(folder, served));
  }
  discovery.manifests.unshift(...listUnservedManifests(root, [...findersInUse]));
  return discovery;
}

function addCheck({ checks, missingTools }: Discovery, { name, run, lacks }: Finding, path: string): void {
  if (!lacks) checks.push(path === '.' ? { name, run } : { name: `${path}:${name}`, run, cwd: path });
  else if (!missingTools.includes(lacks)) missingTools.push(lacks);
}

function askFinders(folder: Folder): Finding[] {
  const found: Finding[] = [];
  for (const finder of FINDERS) {
    if (finder.wrapsOthers && found.some(({ isTest }) => isTest)) continue;
    const isWrapped = runsTestsThroughWrapper(found);
    const added = finder
      .find(folder)
      // One task of tox's may run two tools.
      .filter((check, index, all) => all.findIndex(({ run }) => run === check.run) === index)
      .filter((check) => !found.some(({ name }) => name === check.name))
      .filter((check) => !isWrapped || addsLinter(folder, check, found));
    found.push(...added.map((check) => ({ ...check, finder })));
  }
  return found;
}

/** Whether it is a linter or a type checker that none of the others runs. */
function addsLinter({ path: cwd, root }: Folder, check: FoundCheck, others: FoundCheck[]): boolean {
  const known = others.flatMap(({ run }) => listSteps({ run, cwd }, root));
  if (known.some(({ tool }) => tool?.runsOthers)) return false;
  const isNewLinter = ({ tool }: Step): boolean =>
    (tool?.purpose === 'lint' || tool?.purpose === 'types') && !known.some((step) => step.tool === tool);
  return !check.isTest && listSteps({ run: check.run, cwd }, root).some(isNewLinter);
}

function runsTestsThroughWrapper(found: Finding[]): boolean {
  return found.some(({ isTest, finder }) => isTest && finder.wrapsOthers);
}

function listUnservedManifests(folder: Folder, served: Finder[]): string[] {
  const unserved = FINDERS.filter((finder) => !served.includes(finder)).map(({ manifests }) => manifests);
  return [...unserved, OTHER_MANIFESTS]
    .map((manifests) => folder.list('.').find((name) => fitsAny(name, manifests)))
    .filter((name) => name !== undefined)
    .map((name) => posix.join(folder.path, name));
}

function isCovered(root: Folder, own: Finding[], path: string, check: Finding): boolean {
  const { finder } = check;
  if (own.some((one) => one.finder === finder) && finder.covers?.(root, path, check)) return true;
  // A root script may go there by itself: `cd backend && pytest`.
  return own
    .filter(({ name, isTest }) => (check.isTest ? isTest : name === check.name))
    .flatMap(({ run }) => listSteps({ run, cwd: '.' }, root.root))
    .some(({ cwd, words }) => [cwd, ...words.flatMap((word) => word.split(/[\s=]/))].some(isPath));

  function isPath(word: string): boolean {
    return posix.join(word, '/') === `${path}/`;
  }
}
