import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { tempDir } from '../support/cli.ts';
import { onWindows, user } from './support/user.ts';

function userOf(harness: string, program: string, version: string) {
  const bin = tempDir({ [program]: `#!/bin/sh\necho '${version}'` });
  chmodSync(join(bin, program), 0o755);
  const jo = user({}, { PATH: bin });
  expect(jo.run('install', 'core', '--harness', harness).status).toBe(0);
  return { ...jo, doctor: () => jo.run('doctor', '--harness', harness) };
}

describe.skipIf(onWindows)('doctor', () => {
  it.each([
    [
      'claude-code',
      'claude',
      '2.1.160 (Claude Code)',
      /lacks context from a Stop hook.*\s+Fix: .* 2\.1\.163 or/,
    ],
    [
      'codex',
      'codex',
      'codex-cli 0.132.0',
      /lacks the SubagentStop hook.*\s+Fix: Upgrade Codex to 0\.133\.0/,
    ],
    ['pi', 'pi', '0.86.2', /lacks the `agent_before_settle` event.*\s+Fix: Upgrade pi to 0\.87\.0/],
    [
      'deepseek-harness',
      'dsh',
      '0.2.1-alpha.1',
      /no role can run.*\s+Fix: .* 0\.2\.1-rc\.2 or later, with `pip install/,
    ],
    [
      'kimi',
      'kimi',
      '2.1.0',
      /no verdict counts.*\s+Fix: Upgrade Kimi Code to 2\.11\.1 or later, with `kimi upgrade`/,
    ],
  ])('says what an old %s lacks, as an error', (harness, program, version, finding) => {
    const { status, stdout } = userOf(harness, program, version).doctor();
    expect(stdout).toMatch(finding);
    expect(stdout.match(/ lacks /g)).toHaveLength(1);
    expect(status).toBe(1);
  });

  it('only warns of another version that has it all', () => {
    expect(userOf('codex', 'codex', 'codex-cli 0.133.0-alpha.2').doctor()).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('is the one tested'),
    });
  });
});
