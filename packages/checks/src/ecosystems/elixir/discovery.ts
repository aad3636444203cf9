import { copyOptions, isMentionedInCi } from '../../discovery/automation.ts';
import { type Folder, mentions } from '../../discovery/files.ts';
import { createCheck, createTestCheck, type Finder, type FoundCheck } from '../../discovery/finder.ts';

export const discovery: Finder[] = [
  { manifests: ['mix.exs'], find: findChecks, covers: (root) => mentions(root, ['mix.exs'], /\bapps_path:/) },
];

function findChecks(folder: Folder): FoundCheck[] {
  if (!folder.exists('mix.exs')) return [];
  const checks: FoundCheck[] = [];
  // Its first run takes minutes, so having it is not enough.
  if (isMentionedInCi(folder, 'mix dialyzer')) checks.push(createCheck('mix dialyzer'));
  if (mentions(folder, ['mix.exs'], /\{:credo,/))
    checks.push(createCheck('mix credo', `mix credo${copyOptions(folder, 'mix credo', ['--strict'])}`));
  return [...checks, createTestCheck('mix test')];
}
