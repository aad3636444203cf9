import type { Folder } from '../../discovery/files.ts';
import type { Finder } from '../../discovery/found.ts';
import { type Found, testCheck } from '../../discovery/found.ts';
import { denoTasks, packageScripts } from '../../discovery/scripts.ts';

function denoChecks(folder: Folder): Found[] {
  // An npm package may keep a deno.json only to be published for Deno.
  if (!['deno.json', 'deno.jsonc'].some(folder.exists) || packageScripts(folder).has('test')) return [];
  return [testCheck('deno test', denoTasks(folder).has('test') ? 'deno task test' : 'deno test')];
}

export const discovery: Finder[] = [{ find: denoChecks, covers: () => true }];
