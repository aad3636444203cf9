import { posix } from 'node:path';
import { type Folder, mentions, subfolders } from './files.ts';
import { type Found, otherCheck, testCheck } from './found.ts';
import { argument, byPlatform } from './shell.ts';

export const GRADLE_SETTINGS = ['settings.gradle', 'settings.gradle.kts'];
const DOTNET_SOLUTION = /\.slnx?$/;
const DOTNET_PROJECT = /\.(?:cs|fs|vb)proj$/;
const DOTNET_TESTS = /Microsoft\.NET\.Test\.Sdk|IsTestProject>\s*true|xunit|nunit|mstest|"TUnit/i;
const MAX_TEST_PROJECTS = 20;

export function cargoChecks(folder: Folder): Found[] {
  return folder.exists('Cargo.toml') ? [testCheck('cargo test')] : [];
}

export function goChecks(folder: Folder): Found[] {
  // `./...` stops at a module's edge, so each module of a workspace is named.
  const modules = goWorkModules(folder);
  if (modules.length === 0 && folder.exists('go.mod')) modules.push('.');
  if (modules.length === 0) return [];
  const packages = modules.map((path) => argument(`./${posix.join(path, '...')}`)).join(' ');
  return [otherCheck('go vet', `go vet ${packages}`), testCheck('go test', `go test ${packages}`)];
}

function goWorkModules(folder: Folder): string[] {
  const text = (folder.read('go.work') ?? '').replace(/\/\/.*/g, '');
  return [...text.matchAll(/^[ \t]*use\b\s*(?:\(([^)]*)\)|(.+))/gm)]
    .flatMap(([, block, single]) => (block ?? single ?? '').match(/"[^"]+"|\S+/g) ?? [])
    .map((path) => path.replaceAll('"', '').replace(/\\+/g, '/'))
    .filter((path) => !/^(?:\.\.|\/|\w:)/.test(path));
}

export function mavenChecks(folder: Folder): Found[] {
  if (!folder.exists('pom.xml')) return [];
  return [testCheck('mvn test', `${wrapper(folder, 'mvnw', 'cmd') ?? 'mvn'} test`)];
}

export function gradleChecks(folder: Folder): Found[] {
  if (!['build.gradle', 'build.gradle.kts', ...GRADLE_SETTINGS].some(folder.exists)) return [];
  return [testCheck('gradle test', `${wrapper(folder, 'gradlew', 'bat') ?? 'gradle'} test`)];
}

function wrapper(folder: Folder, name: string, windowsExtension: string): string | undefined {
  const file = byPlatform(name, `${name}.${windowsExtension}`);
  return folder.exists(file) ? byPlatform('./', '.\\') + file : undefined;
}

export function dotnetChecks(folder: Folder): Found[] {
  const named = (dir: string, pattern: RegExp): string[] =>
    folder.list(dir).flatMap((name) => (pattern.test(name) ? posix.join(dir, name) : []));
  const solutions = named('.', DOTNET_SOLUTION);
  const projects = named('.', DOTNET_PROJECT);
  const isTestProject = (path: string): boolean =>
    /tests?\.\w+$/i.test(path) || mentions(folder, [path], DOTNET_TESTS);
  const command = (verb: string, paths: string[]): string =>
    // dotnet finds the file by itself only when the folder has just one.
    [...solutions, ...projects].join() === paths.join() && paths.length === 1
      ? `dotnet ${verb}`
      : paths.map((path) => `dotnet ${verb} ${argument(path)}`).join(' && ');
  if (solutions.length > 0) return [testCheck('dotnet test', command('test', solutions))];

  const below = ['tests', 'test']
    .flatMap((dir) => [dir, ...subfolders(folder, dir).filter((path) => /tests?$/i.test(path))])
    .slice(0, MAX_TEST_PROJECTS)
    .flatMap((dir) => named(dir, DOTNET_PROJECT));
  const tests = [...projects, ...below].filter(isTestProject);
  if (tests.length > 0) return [testCheck('dotnet test', command('test', tests))];
  return projects.length > 0 ? [otherCheck('dotnet build', command('build', projects))] : [];
}

export function cmakeChecks(folder: Folder): Found[] {
  const text = folder.read('CMakeLists.txt')?.replace(/#.*/g, '');
  // Without project(), a subfolder's file is only a part of another build.
  if (text === undefined || (folder.path !== '.' && !/\bproject\s*\(/i.test(text))) return [];
  const build = 'cmake -S . -B build && cmake --build build';
  if (!/\b(?:enable_testing\s*\(|add_test\s*\(|include\s*\(\s*CTest\b)/i.test(text))
    return [otherCheck('cmake build', build)];
  // Visual Studio builds have several configurations, and ctest must be told which.
  const flags = `--output-on-failure --no-tests=error${byPlatform('', ' -C Debug')}`;
  return [testCheck('ctest', `${build} && ctest --test-dir build ${flags}`)];
}
