import { join } from 'node:path';
import { BUNDLE_PATHS } from '@omk-skills/adapter-kit/basics';
import type { OutputFile } from '@omk-skills/adapter-kit/build';
import {
  finderCommand,
  getList,
  getValue,
  type InstallContext,
  KEEP_LINE_ENDINGS,
  NODE_FINDER,
  nodeFinder,
  shellQuote,
  type ValuePath,
} from '@omk-skills/adapter-kit/install';

export const home = { folder: '.codex', variable: 'CODEX_HOME' };

/** The user's own install has no file of this name, so the search below never ends there. */
const PROJECT_ENTRY: OutputFile = {
  path: 'project-hook.cjs',
  contents: `process.argv = [process.execPath, require.resolve('./${BUNDLE_PATHS.launcher}'), 'hook'];
require(process.argv[1]);
`,
};

// A hook starts in the session's folder and is not told the project's. `module.paths` has an entry in every
// folder above, and this spelling means the same to sh, cmd and PowerShell.
const PROJECT_COMMAND = `node -e "require(module.paths.map(d=>path.join(d,'../${home.folder}/skills/omk/${PROJECT_ENTRY.path}')).find(fs.existsSync))"`;

/** The command for every event, and the files that it needs. It names no version, so approvals outlive upgrades. */
export function hookGlue(plugin: string, place: InstallContext): { command: string; files: OutputFile[] } {
  if (place.scope === 'project')
    return { command: PROJECT_COMMAND, files: [PROJECT_ENTRY, KEEP_LINE_ENDINGS] };
  const launcher = join(plugin, BUNDLE_PATHS.launcher);
  const finder = nodeFinder(place);
  if (!finder) return { command: `node "${launcher}" hook`, files: [] };
  return {
    command: `${finderCommand(join(plugin, NODE_FINDER))} ${shellQuote(launcher)} hook`,
    files: [finder],
  };
}

export function isOurHandler(handler: unknown): boolean {
  return /skills[\\/]omk[\\/](omk\.cjs["']? hook$|project-hook\.cjs)/.test(
    String(getValue(handler, ['command'])),
  );
}

/** A whole group where it has only our handlers, and otherwise just those. */
export function ourEntries(value: unknown): ValuePath[] {
  return Object.keys(getValue(value, ['hooks']) ?? {}).flatMap((event) =>
    getList(value, 'hooks', event).flatMap((group, index): ValuePath[] => {
      const handlers = getList(group, 'hooks');
      if (handlers.length > 0 && handlers.every(isOurHandler)) return [['hooks', event, index]];
      return handlers.flatMap((handler, inner) =>
        isOurHandler(handler) ? [['hooks', event, index, 'hooks', inner]] : [],
      );
    }),
  );
}
