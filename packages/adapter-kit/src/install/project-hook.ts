import { BUNDLE_PATHS } from '@omk-skills/bundle';
import type { OutputFile } from '../build/output-file.ts';
import type { Installation } from './installation.ts';

export const PROJECT_HOOK = 'project-hook.cjs';

/** What a project's hooks run. `plugin` is where the user's own install would be, from the harness's folder. */
export function projectHook({ folder, variable }: Installation['home'], plugin: string): OutputFile {
  return {
    path: PROJECT_HOOK,
    contents: `// The first release of omk answers every event, whoever else does. If the user has that, this hook gives way.
const { existsSync, readFileSync } = require('node:fs');
const { join } = require('node:path');

const home = process.env.${variable} || join(require('node:os').homedir(), '${folder}');
const userHas = (path) => existsSync(join(home, '${plugin}', path));
if (userHas('${BUNDLE_PATHS.launcher}') && !userHas('${BUNDLE_PATHS.pluginName}')) readFileSync(0);
else {
  process.argv = [process.execPath, join(__dirname, '${BUNDLE_PATHS.launcher}'), 'hook'];
  require(process.argv[1]);
}
`,
  };
}
