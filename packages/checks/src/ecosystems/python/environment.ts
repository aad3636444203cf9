// How a Python tool is started. The model's shell has not activated the project's environment, so a bare name would miss it.
import { posix } from 'node:path';
import { asList, asRecord, asText, type Json } from '@omk-skills/text';
import { choosePerPlatform, quotePath } from '../../commands/shell.ts';
import { chooseByFile, type Folder, listFiles, type ProjectFiles } from '../../discovery/files.ts';
import { fitsAny } from '../../patterns.ts';
import { parseToml } from '../../settings/parse.ts';

export interface Launch {
  run: string;
  canStart: boolean;
}

const MANAGERS = { 'uv.lock': 'uv', 'poetry.lock': 'poetry', 'pdm.lock': 'pdm', 'Pipfile.lock': 'pipenv' };
const parsed = new WeakMap<ProjectFiles, Json>();

export function readPyproject(files: ProjectFiles): Json {
  const text = files.read('pyproject.toml');
  const pyproject = parsed.get(files) ?? (text ? parseToml(text) : undefined) ?? {};
  parsed.set(files, pyproject);
  return pyproject;
}

/** The table at a dotted path, if there is one. */
export function findTable(table: Json, path: string): Json | undefined {
  const found = path.split('.').reduce<unknown>((outer, key) => asRecord(outer)[key], table);
  return typeof found === 'object' && found !== null ? (found as Json) : undefined;
}

function isUvWorkspaceMember({ root, path }: Pick<Folder, 'root' | 'path'>): boolean {
  const { members } = findTable(readPyproject(root), 'tool.uv.workspace') ?? {};
  return path !== '.' && fitsAny(path, asList(members).map(asText));
}

export function findManager(folder: Folder): string | undefined {
  const usesUv = findTable(readPyproject(folder), 'tool.uv.workspace') || isUvWorkspaceMember(folder);
  return chooseByFile(folder, MANAGERS) ?? (usesUv ? 'uv' : undefined);
}

export function isDependency(folder: Folder, name: string): boolean {
  const listed = new RegExp(`^\\s*${name}(?![\\w.-])|["']${name}["'<>=~!;\\[ ]`, 'im');
  const own = [
    ...listFiles(folder, '.', /requirements.*\.txt$/),
    'pyproject.toml',
    'Pipfile',
    'setup.py',
    'setup.cfg',
  ];
  const texts = own.map((file) => folder.read(file));
  if (isUvWorkspaceMember(folder)) texts.push(folder.root.read('pyproject.toml'));
  return texts.some((text) => listed.test(text ?? ''));
}

export function launchWithManager(folder: Folder, program: string): Launch | undefined {
  const manager = findManager(folder);
  if (!manager) return undefined;
  const options = manager === 'uv' ? chooseUvOptions(readPyproject(folder), program) : '';
  return { run: `${manager} run ${options}${program}`, canStart: folder.isInstalled(manager) };
}

export function launchFromVirtualEnvironment(folder: Folder, program: string): Launch | undefined {
  const shared = isUvWorkspaceMember(folder)
    ? [posix.join(posix.relative(`/${folder.path}`, '/'), '.venv')]
    : [];
  const file = ['.venv', 'venv', ...shared]
    .map((dir) => choosePerPlatform(`${dir}/bin/${program}`, `${dir}/Scripts/${program}.exe`))
    .find(folder.exists);
  return file ? { run: choosePerPlatform(file, file.replaceAll('/', '\\')), canStart: true } : undefined;
}

/** uv installs only the root package and its default groups, unless it is told of more. */
function chooseUvOptions(pyproject: Json, program: string): string {
  const packages = findTable(pyproject, 'tool.uv.workspace') ? '--all-packages ' : '';
  const { 'default-groups': defaults = ['dev'] } = findTable(pyproject, 'tool.uv') ?? {};
  const groups = listGroupsWith(program, findTable(pyproject, 'dependency-groups') ?? {});
  if (defaults === 'all' || groups.some((group) => asList(defaults).includes(group))) return packages;
  if (groups[0]) return `${packages}--group ${quotePath(groups[0])} `;
  const [extra] = listGroupsWith(program, findTable(pyproject, 'project.optional-dependencies') ?? {});
  return extra ? `${packages}--extra ${quotePath(extra)} ` : packages;
}

/** Those that name the package come first, and then those that include one of them. */
function listGroupsWith(name: string, groups: Json): string[] {
  const listHolders = (isWanted: (entry: unknown) => boolean): string[] =>
    Object.keys(groups).filter((group) => asList(groups[group]).some(isWanted));
  const found = new Set(listHolders((entry) => /^[\w.-]+/.exec(asText(entry))?.[0] === name));
  for (const inner of found)
    for (const outer of listHolders((entry) => asRecord(entry)['include-group'] === inner)) found.add(outer);
  return [...found];
}
