import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Environment } from '@omk-skills/project';
import { fileName } from '@omk-skills/project/paths';
import { userStateFile } from '@omk-skills/project/user-state';

/** The variables that a plugin's server or hook expects, in the spelling of Agent Plugins and in Claude Code's. */
export function buildEnvironment(
  code: { pack: string; root?: string },
  bundleDir: string,
  projectDir: string,
): Environment {
  const root = join(bundleDir, code.root ?? '');
  const data = userStateFile(process.env, 'pack-data', fileName(code.pack));
  try {
    if (data) mkdirSync(data, { recursive: true });
  } catch {
    // The home folder is read-only, and most code keeps no data.
  }
  return {
    ...process.env,
    PLUGIN_ROOT: root,
    CLAUDE_PLUGIN_ROOT: root,
    PLUGIN_DATA: data,
    CLAUDE_PLUGIN_DATA: data,
    CLAUDE_PROJECT_DIR: process.env.CLAUDE_PROJECT_DIR || projectDir,
  };
}
