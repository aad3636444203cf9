import { createMatcher } from '@omk-skills/workflow';
import { byFile, type Folder, fieldsOf, type ProjectFiles, readJson } from '../../discovery/files.ts';
import type { Finder } from '../../discovery/found.ts';
import { type Found, scriptChecks } from '../../discovery/found.ts';
import { packageScripts } from '../../discovery/scripts.ts';

const SCRIPTS = [['build'], ['typecheck', 'type-check'], ['lint'], ['test']];
const LOCKFILES = {
  'pnpm-lock.yaml': 'pnpm',
  'yarn.lock': 'yarn',
  'bun.lock': 'bun',
  'bun.lockb': 'bun',
  'package-lock.json': 'npm',
  'pnpm-workspace.yaml': 'pnpm',
};

function packageChecks(folder: Folder): Found[] {
  const scripts = packageScripts(folder);
  if (scripts.size === 0) return [];
  const inherited = isWorkspaceMember(folder.root, folder.path) ? managerOf(folder.root) : undefined;
  return scriptChecks(`${managerOf(folder) ?? inherited ?? 'npm'} run`, scripts, SCRIPTS);
}

function managerOf(files: ProjectFiles): string | undefined {
  const declared = String(readJson(files, 'package.json').packageManager);
  return /^(npm|pnpm|yarn|bun)@/.exec(declared)?.[1] ?? byFile(files, LOCKFILES);
}

function isWorkspaceMember(root: ProjectFiles, path: string): boolean {
  if (/^(?:\.{0,2}(?:\/|$))/.test(path)) return false;
  const { workspaces } = readJson(root, 'package.json');
  const pnpmList = /^packages:(.*(?:\r?\n(?:[ \t#-].*)?)*)/m.exec(root.read('pnpm-workspace.yaml') ?? '');
  const globs = [
    fieldsOf(workspaces).packages ?? workspaces,
    readJson(root, 'lerna.json').packages,
    pnpmList?.[1]?.replace(/#.*/g, '').match(/[^\s'",[\]-][^\s'",[\]]*/g),
  ];
  const patterns = globs
    .flat()
    .filter((glob) => typeof glob === 'string')
    .filter((glob) => glob !== '.')
    .map((glob) => glob.replace(/^(!?)(?:\.\/)?/, '$1/'));
  return createMatcher(patterns)(`${path}/`);
}

export const discovery: Finder[] = [
  {
    find: packageChecks,
    covers: (root, path, { name }) => packageScripts(root).has(name) && isWorkspaceMember(root, path),
  },
];
