import type { Folder } from '../../discovery/files.ts';
import type { Finder } from '../../discovery/found.ts';
import { type Found, otherCheck, testCheck } from '../../discovery/found.ts';
import { byPlatform } from '../../discovery/shell.ts';

function cmakeChecks(folder: Folder): Found[] {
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

export const discovery: Finder[] = [{ find: cmakeChecks, covers: () => true }];
