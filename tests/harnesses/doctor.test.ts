import { chmodSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, it } from 'vitest';
import { omkSkills, tempDir } from '../support/cli.ts';
import { deepseekHarness, eachHarness } from './support/harnesses.ts';
import { wheelFolder } from './support/locations.ts';
import { installed } from './support/product.ts';

/** Doctor's report on the real program, which claims a later version and boots with these patch rows. */
function doctorOfLater({ project, env }, patch) {
  const bin = tempDir({ 'later.yml': JSON.stringify(patch) });
  const later = tempDir({
    dsh: `#!/bin/sh\n[ "$1" = --version ] && echo 9.0.0 || exec "${wheelFolder}/native/dsh" "$@" --patch "${bin}/later.yml"\n`,
  });
  chmodSync(join(later, 'dsh'), 0o755);
  return omkSkills(['doctor', '--harness', 'deepseek-harness'], {
    cwd: project,
    env: { ...env, PATH: [later, env.PATH].join(delimiter) },
  });
}

eachHarness(
  (driver) => {
    it('is asked what it has, so that a missing service is an error and another version only a warning', async () => {
      const sandbox = await installed(driver);
      expect(doctorOfLater(sandbox, [])).toMatchObject({
        status: 0,
        stdout: expect.stringContaining('This is version 9.0.0'),
      });
      const withoutSkills = ['skill', 'skill-filesystem', 'tool-skill'].map((id) => ({ id, disabled: true }));
      const { status, stdout } = doctorOfLater(sandbox, withoutSkills);
      expect(stdout.match(/error .*\n.*/g)).toEqual([
        expect.stringMatching(/9\.0\.0 lacks `skills\.register`, so .*\n\s+Fix: .*0\.2\.1-rc\.2/),
      ]);
      expect(status).toBe(1);
    });
  },
  [deepseekHarness],
);
