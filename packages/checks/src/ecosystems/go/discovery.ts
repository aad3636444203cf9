import { posix } from 'node:path';
import type { Folder } from '../../discovery/files.ts';
import type { Finder } from '../../discovery/found.ts';
import { type Found, otherCheck, testCheck } from '../../discovery/found.ts';
import { argument } from '../../discovery/shell.ts';

function goChecks(folder: Folder): Found[] {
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

export const discovery: Finder[] = [{ find: goChecks, covers: (root) => root.exists('go.work') }];
