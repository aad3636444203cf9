import { join } from 'node:path';
import { readPacks } from '@omk-skills/compiler';
import { apply, planInstall, planUninstall, recover } from '@omk-skills/installer';
import { PackSources } from '@omk-skills/installer/sources';
import { HARNESSES } from '../../../packages/cli/src/harnesses.ts';
import { tempDir } from '../../support/cli.ts';
import { skill } from './user.ts';

const targets = await Promise.all(
  HARNESSES.map(async ({ adapter, loadInstallation }) => ({
    adapter,
    installation: await loadInstallation(),
  })),
);

/** The installer without the CLI, and with a tiny pack and runtime, so that it can run thousands of times. */
export function installer(files: Record<string, string> = {}) {
  const source = tempDir({
    'package.json': '{"name": "tiny"}',
    'cancel/SKILL.md': skill('cancel'),
    'roles/critic.md': skill('critic'),
    ...files,
  });
  const sources = new PackSources({
    builtIn: readPacks([source]).packs,
    readSources: () => [],
    progress: () => {},
  });
  const runtime = { version: '1.0.0', files: [{ path: 'omk.cjs', contents: '// The runtime.' }] };
  const jobs = (home: string, overrides = {}) => {
    const place = {
      scope: 'user',
      home,
      project: join(home, 'project'),
      env: {},
      platform: process.platform,
      node: process.execPath,
      ...overrides,
    };
    return targets.map((target) => ({ ...target, place, runtime, sources, force: false }));
  };
  const plans = (home: string, overrides = {}) =>
    jobs(home, overrides).map((job) => planInstall(job, sources.open(undefined)));
  return {
    jobs,
    plans,
    install(home: string, overrides = {}) {
      recover(home);
      apply(plans(home, overrides), home);
    },
    uninstall(home: string) {
      recover(home);
      apply(
        jobs(home).map((job) => planUninstall(job, undefined)),
        home,
      );
    },
  };
}
