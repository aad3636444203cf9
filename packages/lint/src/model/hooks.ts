import { isMapping } from '@omk-skills/text';
import type { Path } from './finding.ts';
import type { JsonFile } from './json-file.ts';
import type { Project } from './project.ts';

/** The hooks of one event, in the form that Claude Code and Codex share. */
export interface EventHooks {
  event: string;
  entries: unknown;
  /** The plugin's folder. */
  dir: string;
  json: JsonFile;
  path: Path;
}

/** What a build makes may not be there yet when lint runs. */
export const isBuildOutput = (path: string): boolean =>
  /(?:^|\/)(?:dist|build|out|node_modules)(?:\/|$)/.test(path);

/** Other harnesses give a file of this name another form, which has a `version`. */
export const isForeignHookFile = ({ value }: JsonFile): boolean => isMapping(value) && 'version' in value;

export function eventHooks({ plugins: { hookFiles, manifests } }: Project): EventHooks[] {
  const inManifests = manifests
    .filter(({ manifest }) => manifest.file.endsWith('.claude-plugin/plugin.json'))
    .map(({ root, manifest, json }) => ({ dir: `${root}/${manifest.dir}`, json }));
  return [...hookFiles.filter(({ json }) => !isForeignHookFile(json)), ...inManifests].flatMap(
    ({ dir, json }) => {
      const hooks = isMapping(json.value) && json.value.hooks;
      if (!isMapping(hooks)) return [];
      const [events, path] = isMapping(hooks.hooks) ? [hooks.hooks, ['hooks', 'hooks']] : [hooks, ['hooks']];
      return Object.entries(events).map(([event, entries]) => ({
        event,
        entries,
        dir,
        json,
        path: [...path, event],
      }));
    },
  );
}
