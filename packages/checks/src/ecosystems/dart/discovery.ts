import { copyOptions, isMentionedInCi } from '../../discovery/automation.ts';
import { type Folder, mentions } from '../../discovery/files.ts';
import { createCheck, createTestCheck, type Finder, type FoundCheck } from '../../discovery/finder.ts';

export const discovery: Finder[] = [{ manifests: ['pubspec.yaml'], find: findChecks }];

function findChecks(folder: Folder): FoundCheck[] {
  if (!folder.exists('pubspec.yaml')) return [];
  const sdk = mentions(folder, ['pubspec.yaml'], /\bsdk: *["']?flutter\b/) ? 'flutter' : 'dart';
  const analyze = `${sdk} analyze`;
  const checks: FoundCheck[] = [];
  if (folder.exists('analysis_options.yaml') || isMentionedInCi(folder, analyze))
    checks.push(createCheck(analyze, analyze + copyOptions(folder, 'dart analyze', ['--fatal-infos'])));
  if (folder.exists('test')) checks.push(createTestCheck(`${sdk} test`));
  return checks;
}
