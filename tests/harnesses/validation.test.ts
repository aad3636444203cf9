import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listLoaded } from '@omk-skills/adapter-codex/driver';
import { expect, test } from 'vitest';
import { omkSkills, tempDir } from '../support/cli.ts';
import { claudeCode, codex, eachHarness, sandboxFor } from './support/harnesses.ts';
import { installed } from './support/product.ts';

eachHarness(
  () =>
    test('validates the bundle strictly', async () => {
      const { env, project } = await sandboxFor(claudeCode);
      const out = tempDir();
      expect(omkSkills(['build', '--out', out, '--harness', 'claude-code']).status).toBe(0);
      const report = execFileSync('claude', ['plugin', 'validate', '--strict', join(out, 'claude-code')], {
        env,
        cwd: project,
        encoding: 'utf8',
      });
      expect(report).toContain('Validation passed');
    }),
  [claudeCode],
);

eachHarness(
  () =>
    test('lists every skill and hook with no load error', async () => {
      const sandbox = await installed(codex);
      const loaded = await listLoaded(sandbox);
      const read = (path) => JSON.parse(readFileSync(join(sandbox.home, '.codex', path), 'utf8'));
      const skills = read('skills/omk/bundle.json').packs.flatMap((pack) =>
        pack.skills.map(({ name }) => name),
      );
      expect(loaded.problems).toEqual([]);
      expect(skills).toContain('ralph');
      expect(loaded.skills.map(({ name }) => name)).toEqual(expect.arrayContaining(skills));
      const events = Object.keys(read('hooks.json').hooks).map((event) => event.toLowerCase());
      expect(loaded.hooks.map(({ eventName }) => eventName.toLowerCase()).sort()).toEqual(events.sort());
      // Approving them is the user's step.
      expect(new Set(loaded.hooks.map(({ trustStatus }) => trustStatus))).toEqual(new Set(['untrusted']));
    }),
  [codex],
);
