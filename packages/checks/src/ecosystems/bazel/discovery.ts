import { hasCi, isMentionedInCi } from '../../discovery/automation.ts';
import type { Folder } from '../../discovery/files.ts';
import { createTestCheck, type Finder, type FoundCheck } from '../../discovery/finder.ts';

const WORKSPACE_FILES = ['MODULE.bazel', 'WORKSPACE', 'WORKSPACE.bazel'];

export const discovery: Finder[] = [{ manifests: [], find: findChecks, wrapsOthers: true }];

function findChecks(folder: Folder): FoundCheck[] {
  // By the listing, since a folder named `workspace` would match where case is ignored.
  if (!WORKSPACE_FILES.some((file) => folder.list('.').includes(file))) return [];
  // Many libraries keep these files only for those who build them with Bazel.
  if (hasCi(folder) && !folder.exists('.bazelci') && !isMentionedInCi(folder, 'bazel')) return [];
  const program = !folder.isInstalled('bazel') && folder.isInstalled('bazelisk') ? 'bazelisk' : 'bazel';
  return [createTestCheck('bazel test', `${program} test //...`)];
}
