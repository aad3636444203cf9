import { spawnSync } from 'node:child_process';
import { readFileSync, renameSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { recover } from '@omk-skills/installer';
import { expect, it } from 'vitest';
import { HARNESSES } from '../../packages/cli/src/harnesses.ts';
import { CLI, tempDir, writeFiles } from '../support/cli.ts';
import { IS_QUICK } from '../support/full.ts';
import { snapshot } from '../support/snapshot.ts';
import { PLUGINS, packDir, refusal, skill, user } from './support/user.ts';

const codexUser = () => user({ '.codex/config.toml': '' });
const own = (jo) => jo.packs().filter((pack) => !pack.startsWith('@omk-skills/'));

it('an upgrade may turn a file into a folder, and back, but not over a file that the user added', () => {
  const version = (files) => {
    const dir = packDir('notes', '1.0.0', { jot: 'Jot.' });
    writeFiles(dir, files);
    return dir;
  };
  const [asFile, asFolder] = [version({ 'jot/ref': 'File.' }), version({ 'jot/ref/deep/a.md': 'Folder.' })];
  const [jo, ref] = [codexUser(), `${PLUGINS.codex}/skills/jot/ref`];
  const before = jo.snapshot();
  jo.run('install', asFile);
  expect(jo.run('install', asFolder).stderr).toBe('');
  expect(jo.read(`${ref}/deep/a.md`)).toBe('Folder.');
  expect(jo.run('install', asFile).stderr).toBe('');
  expect(jo.read(ref)).toBe('File.');
  jo.run('uninstall');
  expect(jo.snapshot()).toEqual(before);

  jo.run('install', asFolder);
  jo.write({ [`${ref}/mine.md`]: 'Mine.' });
  expect(jo.run('install', asFile, '--force')).toMatchObject(refusal(/ref should be a file/));
});

it('two unnamed packs in folders of one name stay apart, and one that moved is the same pack', () => {
  const root = tempDir({ 'web/skills/a/SKILL.md': skill('a'), 'api/skills/b/SKILL.md': skill('b') });
  const jo = codexUser();
  for (const dir of ['web', 'api', 'web', 'api']) jo.run('install', join(root, dir, 'skills'));
  expect(own(jo)).toEqual(['api-skills@0.0.0', 'skills@0.0.0']);
  renameSync(join(root, 'web'), join(root, 'site'));
  expect(jo.run('install', join(root, 'site/skills')).status).toBe(0);
  jo.run('uninstall', join(root, 'api/skills'));
  expect(own(jo)).toEqual(['skills@0.0.0']);
  expect(jo.run('uninstall', join(root, 'api/skills'))).toMatchObject(refusal(/is not installed/));
});

it.skipIf(IS_QUICK)(
  'a 130 MB pack installs into every harness, upgrades and is packed in under 500 MB',
  () => {
    const [jo, dir] = [user(), packDir('large', '1.0.0', { film: 'Watch.' })];
    const probe = tempDir({
      'peak.cjs': "process.on('exit', () => console.error(process.resourceUsage().maxRSS));",
    });
    const staysSmall = (...args) => {
      const preload = ['--require', join(probe, 'peak.cjs')];
      const { status, stderr } = spawnSync(process.execPath, [...preload, CLI, ...args], {
        env: { HOME: jo.home, USERPROFILE: jo.home },
        encoding: 'utf8',
      });
      expect(status, stderr).toBe(0);
      expect(Number(stderr) / 1024).toBeLessThan(500);
    };
    for (const start of ['one', 'two']) {
      writeFileSync(join(dir, 'film/film.bin'), start);
      truncateSync(join(dir, 'film/film.bin'), 130 * 2 ** 20);
      staysSmall('install', dir, '--harness', HARNESSES.map(({ adapter }) => adapter.id).join());
    }
    expect(statSync(join(jo.home, PLUGINS.kimi, 'skills/film/film.bin')).size).toBe(130 * 2 ** 20);
    staysSmall('pack', dir, '--out', probe);
  },
);

it("the first release's journal is still undone", () => {
  const home = tempDir({ 'hooks.json': 'New.', 'made/omk.cjs': 'Ours.' });
  const state = (text) => ({ contents: Buffer.from(text).toString('base64'), mode: 0o644 });
  const changes = [
    { file: join(home, 'made/omk.cjs'), after: state('Ours.') },
    { file: join(home, 'hooks.json'), before: state('Old.'), after: state('New.') },
  ];
  const transaction = { create: [join(home, 'made')], changes, prune: [] };
  writeFiles(home, {
    [`.omk-skills-journal-${process.pid}.json`]: JSON.stringify({ format: 1, transaction }),
  });
  expect(recover(home)).toBe(true);
  expect([Object.keys(snapshot(home)), readFileSync(join(home, 'hooks.json'), 'utf8')]).toEqual([
    ['hooks.json'],
    'Old.',
  ]);
});
