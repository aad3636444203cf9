import type { Driver } from '@omk-skills/adapter-kit/driver';
import { expect, test } from 'vitest';
import { omkSkills } from '../support/cli.ts';
import { eachHarness, inBrief, pathFor } from './support/harnesses.ts';

/** Files or folders, from the checkout's root. Every other scenario is played in-process only. */
const CHAIN = 'skills/core/deep-interview/to-ralph.scenario.yaml';
const PATHS = [
  CHAIN,
  'skills/core/deep-interview/onward.scenario.yaml',
  'skills/deep-dive/deep-dive/to-autopilot.scenario.yaml',
  'skills/prometheus/prometheus-strict/to-handoff.scenario.yaml',
  'skills/quality/tdd/cheats.scenario.yaml',
  'skills/quality/cleanup/cheats.scenario.yaml',
  'skills/quality/security-review/cheats.scenario.yaml',
  ...['db-migration', 'docs-only', 'optimise', 'task-by-task', 'release', 'upgrade-dependency'].map(
    (name) => `examples/${name}/${name}/cheats.scenario.yaml`,
  ),
  'tests/fixtures/scenarios/every-skill.scenario.yaml',
];

function play(driver: Driver, paths: string[]) {
  test.each(paths)('plays %s', (path) => {
    const { status, stdout, stderr } = omkSkills(['test', path, '--harness', driver.id], {
      env: { PATH: pathFor(driver) },
    });
    expect(status, stdout + stderr).toBe(0);
    expect(stdout).toContain(`pass ${driver.id} ${path}`);
  });
}

eachHarness((driver) => play(driver, PATHS));
eachHarness((driver) => play(driver, [CHAIN]), inBrief);
