import { choosePerPlatform } from '../../commands/shell.ts';
import type { Folder } from '../../discovery/files.ts';
import { createCheck, createTestCheck, type Finder, type FoundCheck } from '../../discovery/finder.ts';

const BUILD = 'cmake -S . -B build && cmake --build build';
const SIGNS_OF_TESTS = [/\benable_testing\s*\(/i, /\badd_test\s*\(/i, /\binclude\s*\(\s*CTest\b/i];

// A CMakeLists.txt for which nothing is found is a part of another build, and so no gap.
export const discovery: Finder[] = [{ manifests: [], find: findChecks, covers: () => true }];

function findChecks(folder: Folder): FoundCheck[] {
  const text = folder.read('CMakeLists.txt')?.replace(/#.*/g, '');
  // A Swift package keeps one only for building the toolchain itself.
  if (text === undefined || folder.exists('Package.swift')) return [];
  if (folder.path !== '.' && !/\bproject\s*\(/i.test(text)) return [];
  if (!SIGNS_OF_TESTS.some((sign) => sign.test(text))) return [createCheck('cmake build', BUILD)];
  // Visual Studio builds have several configurations, and ctest must be told which.
  const options = `--output-on-failure --no-tests=error${choosePerPlatform('', ' -C Debug')}`;
  return [createTestCheck('ctest', `${BUILD} && ctest --test-dir build ${options}`)];
}
