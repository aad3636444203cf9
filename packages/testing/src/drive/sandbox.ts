import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, realpath, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Sandbox } from '@omk-skills/adapter-kit/driver';
import { discard } from '@omk-skills/project/file-changes';
import { GitError, tryGit } from '@omk-skills/project/git';

/** Few programs start without these. */
const WINDOWS_VARIABLES = ['SystemRoot', 'SystemDrive', 'ComSpec', 'PATHEXT', 'ProgramFiles'];

export interface SandboxOptions {
  /** Where to make it. Harnesses let commands write to the system's temp folder, so one there hides denials. */
  parent: string;
  /** The PATH on which the harness, `node` and `git` are found. */
  path: string;
}

export async function createSandbox({
  parent,
  path,
}: SandboxOptions): Promise<Sandbox & { remove(): Promise<void> }> {
  await mkdir(parent, { recursive: true });
  const root = await realpath(await mkdtemp(join(parent, 'sandbox-')));
  const home = join(root, 'home');
  const project = join(root, 'project');
  const temp = join(root, 'tmp');
  await Promise.all([home, project, temp].map((folder) => mkdir(folder)));
  // Node and npm look upwards for a package, and must not find one outside the sandbox.
  await writeFile(join(root, 'package.json'), '{}\n');
  const env = {
    HOME: home,
    PATH: path,
    TMPDIR: temp,
    SHELL: '/bin/bash',
    LANG: 'C.UTF-8',
    NO_COLOR: '1',
    ...(process.platform === 'win32' && listWindowsVariables(home, temp)),
  };
  const remove = async (): Promise<void> => {
    // A hook that the harness did not wait for may still be writing.
    for (let tries = 0; tries < 5 && existsSync(root); tries++) {
      await sleep(tries * 100);
      discard(root);
    }
  };
  const { ok, message } = tryGit(['init', '--quiet', '--initial-branch=main'], { cwd: project, env });
  if (ok) return { home, project, env, remove };
  await remove();
  throw new GitError(`A scenario's project could not be made. ${message}`);
}

/** There these name the home and the temp folder, so without them a harness would use the user's own. */
function listWindowsVariables(home: string, temp: string): Record<string, string> {
  const system = WINDOWS_VARIABLES.map((name) => [name, process.env[name]]).filter(([, value]) => value);
  return {
    ...Object.fromEntries(system),
    USERPROFILE: home,
    APPDATA: join(home, 'AppData/Roaming'),
    LOCALAPPDATA: join(home, 'AppData/Local'),
    TEMP: temp,
    TMP: temp,
  };
}
