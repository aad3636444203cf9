// Finds the type checkers and linters that a Python project has configured.
import type { Json } from '@omk-skills/text';
import { quotePath } from '../../commands/shell.ts';
import { copyOptions, findCalls, hasCi, isAutomated } from '../../discovery/automation.ts';
import { type Folder, listSubfolders, mentions } from '../../discovery/files.ts';
import { createCheck, type FoundCheck } from '../../discovery/finder.ts';
import {
  findTable,
  isDependency,
  type Launch,
  launchFromVirtualEnvironment,
  launchWithManager,
  readPyproject,
} from './environment.ts';
import { launchAsTask } from './task-runners.ts';

interface Linter {
  /** Also its section of pyproject.toml, setup.cfg or tox.ini. */
  program: string;
  /** Its name in tools.ts, if that is more than the program. */
  tool?: string;
  configFiles: string[];
  formatArguments(folder: Folder, config: Json): string;
}

const MYPY_FILES = ['mypy.ini', '.mypy.ini'];
const RUFF_FILES = ['ruff.toml', '.ruff.toml'];
const NOT_SOURCES = ['tests', 'test', 'docs', 'examples', 'scripts', 'benchmarks'];

const LINTERS: Linter[] = [
  { program: 'mypy', configFiles: MYPY_FILES, formatArguments: formatMypyArguments },
  {
    program: 'pyright',
    configFiles: ['pyrightconfig.json'],
    formatArguments: (folder) => copyPaths(folder, 'pyright'),
  },
  {
    program: 'ty',
    tool: 'ty check',
    configFiles: ['ty.toml'],
    formatArguments: (folder) => ` check${copyPaths(folder, 'ty check')}`,
  },
  {
    program: 'pyrefly',
    tool: 'pyrefly check',
    configFiles: ['pyrefly.toml'],
    formatArguments: () => ' check',
  },
  { program: 'ruff', configFiles: RUFF_FILES, formatArguments: formatRuffArguments },
  { program: 'flake8', configFiles: ['.flake8'], formatArguments: (folder) => choosePaths(folder, 'flake8') },
  {
    program: 'pylint',
    configFiles: ['.pylintrc', 'pylintrc'],
    formatArguments: (folder) => choosePaths(folder, 'pylint'),
  },
];

export function findLinters(folder: Folder): FoundCheck[] {
  return LINTERS.filter((linter) => isInUse(folder, linter)).map((linter) =>
    createLinterCheck(folder, linter),
  );
}

/** A config that neither CI nor the dependencies know of is an editor's, or left over. */
function isInUse(folder: Folder, { program, tool = program, configFiles }: Linter): boolean {
  if (launchAsTask(folder, tool).length > 0) return true;
  const isConfigured =
    configFiles.some(folder.exists) ||
    findTable(readPyproject(folder), `tool.${program}`) !== undefined ||
    mentions(folder, ['setup.cfg', 'tox.ini'], new RegExp(`^\\[${program}\\]`, 'm'));
  if (isConfigured) return !hasCi(folder) || isDependency(folder, program) || isAutomated(folder, tool);
  return (
    isDependency(folder, program) &&
    (isAutomated(folder, `id: ${program}`) || findCalls(folder, tool).length > 0)
  );
}

function createLinterCheck(folder: Folder, { program, tool = program, formatArguments }: Linter): FoundCheck {
  const args = formatArguments(folder, findTable(readPyproject(folder), `tool.${program}`) ?? {});
  const withArguments = (launch: Launch | undefined): Launch[] =>
    launch ? [{ ...launch, run: launch.run + args }] : [];
  const launches = [
    ...withArguments(isDependency(folder, program) ? launchWithManager(folder, program) : undefined),
    ...withArguments(launchFromVirtualEnvironment(folder, program)),
    ...launchAsTask(folder, tool),
    ...withArguments({ run: program, canStart: folder.isInstalled(program) }),
  ];
  const launch = launches.find(({ canStart }) => canStart);
  return launch ? createCheck(program, launch.run) : { ...createCheck(program), lacks: program };
}

function formatMypyArguments(folder: Folder, { files, packages, modules }: Json): string {
  const options = copyOptions(folder, 'mypy', ['--strict', '--ignore-missing-imports']);
  const namesItsFiles =
    (files ?? packages ?? modules) !== undefined ||
    mentions(folder, MYPY_FILES, /^(?:files|packages|modules) *=/m) ||
    mentions(folder, ['setup.cfg'], /^\[mypy\][^[]*^files *=/m);
  return namesItsFiles ? options : options + choosePaths(folder, 'mypy');
}

function formatRuffArguments(folder: Folder, { fix }: Json): string {
  const fixes = fix === true || mentions(folder, RUFF_FILES, /^fix *= *true/m);
  return ` check${fixes ? ' --no-fix' : ''}${copyPaths(folder, 'ruff') || ' .'}`;
}

/** The files and folders on which the project itself runs the tool, each after a space. */
function copyPaths(folder: Folder, tool: string): string {
  const isSource = (word: string): boolean =>
    /^[\w.]/.test(word) && (word.endsWith('.py') ? folder.exists(word) : folder.list(word).length > 0);
  const paths = findCalls(folder, tool).map((args) => args.filter(isSource));
  return formatPaths(paths.find((some) => some.length > 0) ?? []);
}

/** For a tool that must be given paths. With `.` it would also read build output and the virtual environment. */
function choosePaths(folder: Folder, tool: string): string {
  return copyPaths(folder, tool) || formatPaths(listSourceFolders(folder)) || ' .';
}

function listSourceFolders(folder: Folder): string[] {
  if (folder.exists('src')) return ['src'];
  return listSubfolders(folder, '.').filter(
    (dir) => !NOT_SOURCES.includes(dir) && folder.exists(`${dir}/__init__.py`),
  );
}

function formatPaths(paths: string[]): string {
  return paths.map((path) => ` ${quotePath(path)}`).join('');
}
