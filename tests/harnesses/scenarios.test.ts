import { expect, test } from 'vitest';
import { omkSkills } from '../support/cli.ts';
import { eachHarness, pathFor } from './support/harnesses.ts';

/** Files or folders, from the checkout's root. Every other scenario is played in-process only. */
const PATHS = [
  'skills/core/deep-interview/to-ralph.scenario.yaml',
  'skills/deep-dive/deep-dive/to-autopilot.scenario.yaml',
  'skills/prometheus/prometheus-strict/to-handoff.scenario.yaml',
  'tests/fixtures/scenarios/every-skill.scenario.yaml',
];

eachHarness((driver) => {
  test.each(PATHS)('plays %s', (path) => {
    const { status, stdout, stderr } = omkSkills(['test', path, '--harness', driver.id], {
      env: { PATH: pathFor(driver) },
    });
    expect(status, stdout + stderr).toBe(0);
    expect(stdout).toContain(`pass ${driver.id} ${path}`);
  });
});
