import { readdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { findExecutable } from '@omk-skills/adapter-kit/driver';
import { expect, it } from 'vitest';
import { findNodeFolder } from '../harnesses/support/locations.ts';
import { omkSkills, REPO, tempDir } from '../support/cli.ts';
import { expectWorkingApi, expectWorkingCli, freshClone, machineEnv, shell } from './support/commands.ts';

it('the CLI works from one tarball, with no registry, and publint passes it and the packs', () => {
  const [clone, out, folder] = [freshClone(), tempDir(), tempDir({ 'package.json': '{}' })];
  shell(clone, machineEnv)('pnpm', '--filter', 'omk-skills', 'pack', '--pack-destination', out);
  expect(readdirSync(out)).toHaveLength(1);
  const run = shell(folder, { PATH: process.env.PATH, HOME: tempDir() });
  run('npm', 'install', '--offline', '--no-audit', '--no-update-notifier', join(out, readdirSync(out)[0]));
  expectWorkingCli(folder);
  expectWorkingApi(folder);
  expect(readFileSync(join(folder, 'node_modules/omk-skills/dist/THIRD-PARTY-LICENSES.txt'), 'utf8')).toMatch(
    /^commander \d.*\(MIT\)\n\n.*MIT/m,
  );

  expect(omkSkills(['pack', 'skills', '--out', out]).status).toBe(0);
  for (const tarball of readdirSync(out))
    expect(
      run(join(import.meta.dirname, 'node_modules/.bin/publint'), '--strict', join(out, tarball)),
    ).toContain('All good');
});

const node24 = findNodeFolder(24);

it.skipIf(!node24 && !process.env.CI).each(['npm-10', 'npm-12'])(
  "the README's install from git works with %s",
  (npm) => {
    const [, line] = /^npm (install .*)git\+</m.exec(readFileSync(join(REPO, 'README.md'), 'utf8'));
    expect(readFileSync(join(REPO, 'docs/installing.md'), 'utf8')).toContain(`npm ${line}git+<`);
    const prefix = tempDir();
    const env = { ...machineEnv, PATH: [node24, process.env.PATH].join(delimiter) };
    const cli = join(import.meta.dirname, 'node_modules', npm, 'bin/npm-cli.js');
    shell(prefix, env)(
      'node',
      cli,
      ...line.trim().split(' '),
      ...['--no-audit', '--prefix', prefix],
      `git+${pathToFileURL(freshClone())}`,
    );
    expectWorkingCli(tempDir(), join(prefix, 'bin/omk-skills'));
    expectWorkingApi(join(prefix, 'lib'));
  },
);

const actionlint = findExecutable(
  'actionlint',
  [join(REPO, '.cache/actionlint/bin'), process.env.PATH].join(delimiter),
);

it.skipIf(!actionlint && !process.env.CI)('actionlint passes the workflows', () => {
  expect(actionlint, 'actionlint is neither on PATH nor in .cache/actionlint/bin').toBeDefined();
  const workflows = readdirSync(join(REPO, '.github/workflows')).map((name) =>
    join('.github/workflows', name),
  );
  const pack = tempDir();
  omkSkills(['init', '--ci'], { cwd: pack });
  workflows.push(join(pack, '.github/workflows/publish-skills.yml'));
  const example = /^```yaml\n(.*?)^```/ms.exec(readFileSync(join(REPO, 'docs/unattended.md'), 'utf8'))[1];
  workflows.push(join(tempDir({ 'unattended.yml': example }), 'unattended.yml'));
  expect(shell(REPO, machineEnv)(actionlint, ...workflows)).toBe('');
});
