import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { HARNESSES } from '../../packages/cli/src/harnesses.ts';
import { user } from '../installing/support/user.ts';
import { tempDir } from '../support/cli.ts';
import { FIRST, FIXTURES } from './support/stored.ts';

const TARBALL = join(FIXTURES, FIRST, 'compiled-pack.tar.gz');

test.each(HARNESSES.map(({ adapter }) => adapter))(
  'a pack published by the release installs into $title',
  ({ id }) => {
    const jo = user();
    expect(jo.run('install', TARBALL, '--harness', id)).toMatchObject({ status: 0 });
    expect(Object.keys(jo.snapshot()).join('\n')).toContain('/ship/SKILL.md');
  },
);

test('a build without its source goes into the harnesses that it has, and says which are left out', () => {
  const dir = tempDir();
  execFileSync('tar', ['-xzf', TARBALL, '-C', dir, 'package/dist/codex']);
  const build = join(dir, 'package/dist');
  const jo = user({ '.codex/config.toml': '', '.claude/settings.json': '{}' });
  expect(jo.run('install', build, '--harness', 'codex,claude-code')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('install from its source'),
  });
  expect(jo.run('install', build)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Codex: installed/m),
    stderr: expect.stringMatching(/Claude Code is left out.* from its source/),
  });
});
