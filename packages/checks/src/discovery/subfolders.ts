// Which subfolders may hold a project of their own, by their names.
import { posix } from 'node:path';
import { type Folder, listSubfolders } from './files.ts';

/** Each holds one project in each of its subfolders. */
const GROUPS = ['apps', 'packages', 'services', 'libs', 'crates', 'modules', 'projects'];
/** A name that ends in one of these, such as `admin-ui`, is a part of the product. */
const PART_ENDINGS = [
  ...['frontend', 'front-end', 'backend', 'back-end', 'client', 'server', 'web', 'webapp'],
  ...['api', 'ui', 'app', 'service', 'worker', 'src-tauri'],
];
/** A name that ends in one of these, or in its plural, is not. */
const SAMPLE_ENDINGS = ['example', 'sample', 'demo', 'fixture', 'template', 'doc'];
const NOT_THE_PRODUCT = new Set([
  ...['documentation', 'website', 'scripts', 'tools', 'playground', 'archive', 'archived'],
  ...['vendor', 'vendored', 'thirdparty', 'third-party', 'third_party', '3rdparty', 'extern', 'external'],
  ...['deps', 'node_modules', 'bower_components', 'venv', 'env'],
  ...['dist', 'build', 'out', 'target', 'coverage', 'tmp', 'temp'],
  ...[
    'test',
    'tests',
    'spec',
    'specs',
    'e2e',
    'testdata',
    'fuzz',
    'bench',
    'benches',
    'benchmark',
    'benchmarks',
  ],
]);
/** React Native and Flutter generate these, with build files that cannot run alone. */
const MOBILE_SHELLS = ['android', 'ios', 'linux', 'macos', 'windows'];

/** Those named as parts come first, so that a crowded root does not push them past a limit. */
export function listCandidateFolders(root: Folder): string[] {
  const isMobileApp = ['package.json', 'pubspec.yaml'].some(root.exists);
  return listSubfolders(root, '.')
    .flatMap((path) => (isGroup(path) ? listSubfolders(root, path) : [path]))
    .filter((path) => mayBeProduct(path) && !(isMobileApp && MOBILE_SHELLS.includes(path)))
    .sort((a, b) => Number(endsInWord(b, PART_ENDINGS)) - Number(endsInWord(a, PART_ENDINGS)));
}

export function isPartOfProduct(path: string): boolean {
  return endsInWord(path, PART_ENDINGS) || isGroup(posix.dirname(path));
}

function isGroup(path: string): boolean {
  return GROUPS.includes(path.toLowerCase());
}

function mayBeProduct(path: string): boolean {
  const name = posix.basename(path).toLowerCase();
  const isSample = endsInWord(name.replace(/s$/, ''), SAMPLE_ENDINGS);
  return !/^[._]/.test(name) && !NOT_THE_PRODUCT.has(name) && !isSample;
}

function endsInWord(name: string, endings: string[]): boolean {
  const words = `-${name.toLowerCase().replace(/[_.]/g, '-')}`;
  return endings.some((ending) => words.endsWith(`-${ending}`));
}
