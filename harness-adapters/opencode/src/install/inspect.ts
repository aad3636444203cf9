import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { BUNDLE_PATHS } from '@omk-skills/adapter-kit/basics';
import {
  type Finding,
  getList,
  getValue,
  type InstallContext,
  peekConfig,
} from '@omk-skills/adapter-kit/install';
import { configFolders, isSet } from './folders.ts';

export function inspect(place: InstallContext): Finding[] {
  const switches = [
    'OPENCODE_PURE',
    ...(place.scope === 'project' ? ['OPENCODE_DISABLE_PROJECT_CONFIG'] : []),
  ];
  return switches
    .filter((variable) => isSet(place, variable))
    .map((variable) => ({
      severity: 'error',
      message: `${variable} is set, so OpenCode does not load the omk plugin.`,
      fix: `Unset ${variable}.`,
    }));
}

/** Builds of our plugin that a config's `plugin` list names by their path. */
export function nativeCopies(place: InstallContext): Finding[] {
  const files = [...configFolders(place), place.project].flatMap((folder) =>
    ['opencode.json', 'opencode.jsonc'].map((name) => join(folder, name)),
  );
  return files.flatMap((file) =>
    getList(peekConfig(file), 'plugin')
      .map((entry) => String([entry].flat()[0]))
      .filter((spec) => isOurPlugin(spec, dirname(file)))
      .map(
        (spec): Finding => ({
          severity: 'error',
          message: `OpenCode has its own copy of the plugin, ${spec} (see ${file}).`,
          fix: 'To manage omk with omk-skills, first remove it from "plugin" in that file.',
        }),
      ),
  );
}

function isOurPlugin(spec: string, from: string): boolean {
  const path = spec.startsWith('file:///') ? fileURLToPath(spec) : resolve(from, spec);
  const read = (name: string): unknown => peekConfig(join(path.replace(/[\\/]index\.mjs$/, ''), name));
  return (
    getValue(read(BUNDLE_PATHS.manifest), ['harness']) === 'opencode' &&
    getValue(read('package.json'), ['name']) === 'omk'
  );
}
