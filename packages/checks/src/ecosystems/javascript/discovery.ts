import { asList, asRecord, asText } from '@omk-skills/text';
import { createMatcher } from '@omk-skills/workflow';
import { readScripts } from '../../commands/script-files.ts';
import { chooseByFile, type Folder, type ProjectFiles, readJson } from '../../discovery/files.ts';
import type { Finder, FoundCheck } from '../../discovery/finder.ts';
import { findScriptChecks } from '../../discovery/script-checks.ts';
import { parseYaml } from '../../settings/parse.ts';
import { npm } from './tools.ts';

const TEST_SCRIPTS = [
  'test',
  'test:ci',
  'test-ci',
  'ci:test',
  'test:run',
  'test:once',
  'tests',
  'test:unit',
  'unit',
];
const LOCKFILES = {
  'pnpm-lock.yaml': 'pnpm',
  'yarn.lock': 'yarn',
  'bun.lock': 'bun',
  'bun.lockb': 'bun',
  'package-lock.json': 'npm',
  'pnpm-workspace.yaml': 'pnpm',
};

export const discovery: Finder[] = [{ manifests: ['package.json'], find: findChecks, covers: isRunFromRoot }];

function findChecks(folder: Folder): FoundCheck[] {
  if (!folder.exists('package.json')) return [];
  const manager = chooseManager(folder);
  const beforeArguments = manager === 'npm' ? ' -- ' : ' ';
  return findScriptChecks(folder, {
    runner: npm,
    prefix: `${manager} run`,
    beforeArguments,
    testNames: TEST_SCRIPTS,
  });
}

function chooseManager(folder: Folder): string {
  const own = findManager(folder);
  const inherited =
    !own && isWorkspaceMember(folder.root, folder.path) ? findManager(folder.root) : undefined;
  return own ?? inherited ?? 'npm';
}

function findManager(files: ProjectFiles): string | undefined {
  const declared = asText(readJson(files, 'package.json').packageManager);
  return /^(npm|pnpm|yarn|bun)@/.exec(declared)?.[1] ?? chooseByFile(files, LOCKFILES);
}

function isRunFromRoot(root: Folder, path: string, { name, isTest }: FoundCheck): boolean {
  const scripts = readScripts(npm, '.', root.root);
  return (isTest ? TEST_SCRIPTS : [name]).some((one) => scripts.has(one)) && isWorkspaceMember(root, path);
}

function isWorkspaceMember(root: ProjectFiles, path: string): boolean {
  if (path === '.') return false;
  const { workspaces } = readJson(root, 'package.json');
  const pnpmWorkspace = root.read('pnpm-workspace.yaml');
  const lists = [
    asRecord(workspaces).packages ?? workspaces,
    readJson(root, 'lerna.json').packages,
    pnpmWorkspace && asRecord(parseYaml(pnpmWorkspace)).packages,
  ];
  const patterns = lists
    .flatMap(asList)
    .map(asText)
    .filter((glob) => glob !== '.')
    .map((glob) => glob.replace(/^(!?)(?:\.\/)?/, '$1/'));
  return createMatcher(patterns)(`${path}/`);
}
