import { join } from 'node:path';
import { BUNDLE_PATHS } from '@omk-skills/adapter-kit/basics';
import { type OutputFile, requireHookFromProject } from '@omk-skills/adapter-kit/build';
import {
  finderCommand,
  getList,
  getValue,
  type InstallContext,
  KEEP_LINE_ENDINGS,
  NODE_FINDER,
  nodeFinder,
  portableCommand,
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

// A hook starts in the session's folder and is not told the project's. This spelling means the same to sh, cmd and
// PowerShell.
const PROJECT_COMMAND = `node -e "${requireHookFromProject(`${home.folder}/skills/omk/${PROJECT_ENTRY.path}`)}"`;

/** The command for every event, and the files that it needs. It names no version, so approvals outlive upgrades. */
export function hookGlue(plugin: string, place: InstallContext): { command: string; files: OutputFile[] } {
  if (place.scope === 'project')
    return { command: PROJECT_COMMAND, files: [PROJECT_ENTRY, KEEP_LINE_ENDINGS] };
  const launcher = join(plugin, BUNDLE_PATHS.launcher);
  const finder = nodeFinder(place);
  if (!finder) return { command: `${portableCommand(launcher)} hook`, files: [] };
  return {
    command: `${finderCommand(join(plugin, NODE_FINDER))} ${shellQuote(launcher)} hook`,
    files: [finder],
  };
}

/** What starts the runner of the packs' own code: as arguments of `node`, and as the start of a shell line. */
export function spellRunner(plugin: string, place: InstallContext): { args: string[]; line: string } {
  if (place.scope === 'project') {
    const code = requireHookFromProject(`${home.folder}/skills/omk/${BUNDLE_PATHS.packRunner}`);
    return { args: ['-e', code], line: `node -e "${code}"` };
  }
  const file = join(plugin, BUNDLE_PATHS.packRunner);
  const line = nodeFinder(place)
    ? `${finderCommand(join(plugin, NODE_FINDER))} ${shellQuote(file)}`
    : `node "${file}"`;
  return { args: [file], line };
}

const isPackHandler = (handler: unknown): boolean =>
  String(getValue(handler, ['command']))
    .replaceAll('\\', '/')
    .includes(`skills/omk/${BUNDLE_PATHS.packRunner}`);

export function isOurHandler(handler: unknown): boolean {
  return /skills[\\/]omk[\\/](omk\.cjs["']? hook$|project-hook\.cjs)/.test(
    String(getValue(handler, ['command'])),
  );
}

/** A whole group where it has only our handlers, and otherwise just those. */
export function ourEntries(value: unknown): ValuePath[] {
  const isOurs = (handler: unknown): boolean => isOurHandler(handler) || isPackHandler(handler);
  return Object.keys(getValue(value, ['hooks']) ?? {}).flatMap((event) =>
    getList(value, 'hooks', event).flatMap((group, index): ValuePath[] => {
      const handlers = getList(group, 'hooks');
      if (handlers.length > 0 && handlers.every(isOurs)) return [['hooks', event, index]];
      return handlers.flatMap((handler, inner) =>
        isOurs(handler) ? [['hooks', event, index, 'hooks', inner]] : [],
      );
    }),
  );
}
