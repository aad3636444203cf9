import { readScripts } from '../../commands/script-files.ts';
import { isMentionedInCi } from '../../discovery/automation.ts';
import type { Folder } from '../../discovery/files.ts';
import { createCheck, createTestCheck, type Finder, type FoundCheck } from '../../discovery/finder.ts';
import { npm } from '../javascript/tools.ts';
import { denoTask } from './tools.ts';

// An npm package may keep a deno.json only to be published for Deno, so that file alone is no gap.
export const discovery: Finder[] = [{ manifests: [], find: findChecks, covers: () => true }];

function findChecks(folder: Folder): FoundCheck[] {
  const { path, root } = folder;
  if (!denoTask.files.some(folder.exists) || readScripts(npm, path, root).has('test')) return [];
  const tasks = readScripts(denoTask, path, root);
  const choose = (name: string): string => (tasks.has(name) ? `deno task ${name}` : `deno ${name}`);
  const isLinted = tasks.has('lint') || isMentionedInCi(folder, 'deno lint');
  return [
    ...(isLinted ? [createCheck('deno lint', choose('lint'))] : []),
    createTestCheck('deno test', choose('test')),
  ];
}
