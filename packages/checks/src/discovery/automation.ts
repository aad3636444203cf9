// What a project's CI and task files say of the tools that it runs, and of how it calls them.
import { posix } from 'node:path';
import { findOptions } from '../commands/options.ts';
import type { Option } from '../commands/toolset.ts';
import { type Folder, listFiles, type ProjectFiles } from './files.ts';

const CI_FILES = ['.gitlab-ci.yml', '.circleci/config.yml', 'azure-pipelines.yml', '.bazelci/presubmit.yml'];
const TASK_FILES = [
  ...['Makefile', 'justfile', 'Justfile', 'tox.ini', '.pre-commit-config.yaml'],
  ...['scripts/check', 'scripts/lint', 'scripts/lint.sh'],
];
const MAX_WORKFLOWS = 40;
const MAX_CALLS = 20;
/** What stands before a command in YAML or INI: `- run:`, `commands =`. */
const KEY = /^\s*(?:- )?(?:[\w-]+(?::| ?=) )?/;
const ENTERED_FOLDER = /(?:working-directory:|--manifest-path|\bcd) ["']?([\w./-]+)/;
const COMMENT_OR_LABEL = /^\s*(?:#|(?:- )?name:)/;

const ciFiles = new WeakMap<ProjectFiles, string[]>();

function listCiFiles({ root }: Folder): string[] {
  const paths = ciFiles.get(root) ?? [
    ...listFiles(root, '.github/workflows', /\.ya?ml$/).slice(0, MAX_WORKFLOWS),
    ...CI_FILES.filter(root.exists),
  ];
  ciFiles.set(root, paths);
  return paths;
}

export function hasCi(folder: Folder): boolean {
  return listCiFiles(folder).length > 0;
}

function findLines(folder: Folder, paths: string[], text: string): string[] {
  return paths
    .map((path) => folder.root.read(path) ?? '')
    .filter((content) => content.includes(text))
    .flatMap((content) => content.split(/\r?\n/))
    .filter((line) => line.includes(text) && !COMMENT_OR_LABEL.test(line));
}

function listAutomationFiles(folder: Folder): string[] {
  return [...listCiFiles(folder), ...TASK_FILES.map((file) => posix.join(folder.path, file))];
}

export function isMentionedInCi(folder: Folder, text: string): boolean {
  return findLines(folder, listCiFiles(folder), text).length > 0;
}

/** Whether CI runs commands in that subfolder. */
export function isEnteredByCi(root: Folder, path: string): boolean {
  const isPath = (word: string): boolean => word.replace(/^\.\/|\/(?:Cargo\.toml)?$/g, '') === path;
  return findLines(root, listCiFiles(root), path).some((line) =>
    isPath(ENTERED_FOLDER.exec(line)?.[1] ?? ''),
  );
}

export function isAutomated(folder: Folder, text: string): boolean {
  return findLines(folder, listAutomationFiles(folder), text).length > 0;
}

/** The arguments of each line that starts this tool, CI's first. */
export function findCalls(folder: Folder, tool: string): string[][] {
  return findLines(folder, listAutomationFiles(folder), tool.split(' ').at(-1) as string)
    .slice(0, MAX_CALLS)
    .flatMap((line) => folder.readSteps(line.replace(KEY, '')))
    .filter(({ program }) => program === tool)
    .map(({ args }) => args);
}

/** Those of these options with which the project first calls the tool, each after a space. */
export function copyOptions(folder: Folder, tool: string, options: Option[]): string {
  const [args = []] = findCalls(folder, tool);
  return findOptions(args, options)
    .map(({ name, value }) => (value ? ` ${name} ${value}` : ` ${name}`))
    .join('');
}
