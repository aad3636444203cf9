import { mkdir, mkdtemp, realpath, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Sandbox } from '@omk-skills/adapter-kit/driver';
import { runGit } from '@omk-skills/project/git';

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
  const env = { HOME: home, PATH: path, TMPDIR: temp, SHELL: '/bin/bash', LANG: 'C.UTF-8', NO_COLOR: '1' };
  runGit(['init', '--quiet', '--initial-branch=main'], { cwd: project, env });
  // A hook that the harness did not wait for may still be writing.
  return { home, project, env, remove: () => rm(root, { recursive: true, force: true, maxRetries: 5 }) };
}
