import { copyOptions } from '../../discovery/automation.ts';
import { type Folder, mentions } from '../../discovery/files.ts';
import {
  createCheck,
  createTestCheck,
  type Finder,
  type FoundCheck,
  requireProgram,
} from '../../discovery/finder.ts';

export const discovery: Finder[] = [{ manifests: ['Package.swift'], find: findChecks }];

function findChecks(folder: Folder): FoundCheck[] {
  if (!folder.exists('Package.swift')) return [];
  const hasTests = mentions(folder, ['Package.swift'], /\.testTarget\b/) || folder.exists('Tests');
  const main = hasTests ? createTestCheck('swift test') : createCheck('swift build');
  if (!folder.exists('.swiftlint.yml')) return [main];
  const lint = createCheck('swiftlint', `swiftlint${copyOptions(folder, 'swiftlint', ['--strict'])}`);
  return [requireProgram(folder, 'swiftlint', lint), main];
}
