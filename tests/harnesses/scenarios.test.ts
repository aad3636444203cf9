import { expect, test } from 'vitest';
import { omkSkills } from '../support/cli.ts';
import { eachHarness, pathFor } from './support/harnesses.ts';

/** A chain of handoffs, an author's own pack, and every skill's text. The others differ only in what the engine decides. */
const PATHS = [
  'skills/core/deep-interview/to-ralph.scenario.yaml',
  'examples/release/release/cheats.scenario.yaml',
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
