import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { create, list } from 'tar';
import { describe, expect, it } from 'vitest';
import { HARNESSES } from '../../packages/cli/src/harnesses.ts';
import { omkSkills, REPO, tempDir, writeFiles } from '../support/cli.ts';
import { ALL, onWindows, PLUGINS, packDir, refusal, skill, user } from './support/user.ts';

const codexUser = () => user({ '.codex/config.toml': '' });
const names = (jo) => jo.packs().map((pack) => pack.replace(/@[^@]+$/, ''));

function built(dir: string, ...flags: string[]) {
  const out = tempDir();
  expect(omkSkills(['build', dir, '--out', out, ...flags]).status).toBe(0);
  return out;
}

function packed(...dirs: string[]) {
  const { stdout, stderr } = omkSkills(['pack', ...dirs, '--out', tempDir()]);
  expect(stderr).toBe('');
  return stdout.trim().split('\n')[0];
}

describe('packs', () => {
  it('add to one plugin, upgrade, and leave one at a time', () => {
    const jo = codexUser();
    const before = jo.snapshot();
    jo.run('install', packDir('notes', '1.0.0', { jot: 'One.', old: 'Old.' }));
    expect(names(jo)).toEqual(['@omk-skills/cancel', 'notes']);
    jo.run('install', 'core');
    expect(names(jo)).toEqual(['@omk-skills/core', 'notes']);

    const second = packDir('notes', '2.0.0', { jot: 'Two.' });
    expect(jo.run('install', second).stdout).toContain('No longer there: old');
    expect(jo.read(`${PLUGINS.codex}/skills/jot/SKILL.md`)).toContain('Two.');
    expect(existsSync(join(jo.home, PLUGINS.codex, 'skills/old'))).toBe(false);
    expect(jo.read(`${PLUGINS.codex}/runtime/keywords.json`)).toMatch(/^(?!.*"old").*"ralph".*"jot"/);

    expect(jo.run('uninstall', 'nothing')).toMatchObject(
      refusal(/nothing is not installed.*@omk-skills\/core, notes/),
    );
    jo.run('uninstall', 'core');
    expect(names(jo)).toEqual(['@omk-skills/cancel', 'notes']);
    expect(existsSync(join(jo.home, '.codex/agents'))).toBe(false);
    jo.run('uninstall', second);
    expect(jo.snapshot()).toEqual(before);
  });

  it.each(readdirSync(join(REPO, 'skills')))(
    'include %s, which comes by its short name with just what it depends on',
    (short) => {
      const { name, dependencies = {} } = JSON.parse(
        readFileSync(join(REPO, 'skills', short, 'package.json'), 'utf8'),
      );
      const jo = codexUser();
      expect(jo.run('install', short).stderr).toBe('');
      expect(names(jo)).toEqual([name, ...Object.keys(dependencies)].sort());
    },
  );

  it('bring the built-in pack that they refer to, even without a package.json, and take it away again', () => {
    const jo = codexUser();
    const before = jo.snapshot();
    const dir = join(tempDir({ 'mine/ship/SKILL.md': skill('ship', 'Then {{skill "ralph"}}.') }), 'mine');
    expect(jo.run('install', dir).stderr).toBe('');
    expect(names(jo)).toEqual(['@omk-skills/core', 'mine']);
    expect(jo.run('uninstall', 'core')).toMatchObject(refusal(/@omk-skills\/core is needed by mine/));
    jo.run('uninstall', 'mine');
    expect(jo.snapshot()).toEqual(before);
  });

  it('may use a skill of a pack that is installed, or that they depend on', () => {
    const base = packDir('base', '1.2.0', { ground: 'Ground.' });
    const top = (manifest = {}) => packDir('top', '1.0.0', { roof: 'Then {{skill "ground"}}.' }, manifest);
    const jo = codexUser();
    expect(jo.run('install', top())).toMatchObject(refusal(/"ground"/));
    expect(jo.run('install', top({ dependencies: { base: `file:${base}` } })).stderr).toBe('');
    expect(jo.packs()).toEqual(expect.arrayContaining(['base@1.2.0', 'top@1.0.0']));
    expect(jo.run('install', top({ dependencies: { base: '^1.0.0' } })).stderr).toBe('');
    expect(jo.run('install', packDir('base', '2.0.0', { ground: 'New.' }))).toMatchObject(
      refusal(/top needs base@\^1\.0\.0, not 2\.0\.0/),
    );
    expect(jo.run('install', packDir('base', '1.3.0', { other: 'New.' }))).toMatchObject(
      refusal(/top uses the skill "ground", which no pack has/),
    );
  });

  it('take a workspace dependency from its link, and never from a registry', () => {
    const top = packDir(
      'top',
      '1.0.0',
      { roof: 'Then {{skill "ground"}}.' },
      { dependencies: { base: 'workspace:*' } },
    );
    const jo = codexUser();
    const { status, stderr } = jo.run('install', top);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^base is left out.*install it first/)]);

    writeFiles(top, { 'node_modules/.keep': '' });
    symlinkSync(packDir('base', '1.2.0', { ground: 'Ground.' }), join(top, 'node_modules/base'), 'junction');
    expect(jo.run('install', top).stderr).toBe('');
    expect(jo.packs()).toContain('base@1.2.0');
  });

  it.each([
    ['skill', { 'ralph/SKILL.md': skill('ralph') }, 'skill named "ralph"'],
    ['alias', { 'loop/SKILL.md': skill('loop', 'Go.', 'aliases: [ralph]\n') }, 'skill named "ralph"'],
    [
      'role',
      { 'a/SKILL.md': skill('a'), 'roles/architect.md': skill('architect') },
      'role named "architect"',
    ],
  ])('are refused, with both owners, when a %s clashes', (_, files, what) => {
    const jo = codexUser();
    jo.run('install', 'core');
    const before = jo.snapshot();
    const { stderr } = jo.run('install', tempDir({ 'package.json': '{"name": "rival"}', ...files }));
    expect(stderr).toContain(`rival and @omk-skills/core both have a ${what}`);
    expect(jo.snapshot()).toEqual(before);
  });

  it.each([
    ['./nowhere', /no folder or tarball/],
    ['someone/skills', /write github:OWNER/],
    ['.', /holds no SKILL\.md/],
    ['.git/HEAD', /cannot be read as a tarball/],
  ])('are not found in %s', (spec, message) => {
    expect(codexUser().run('install', spec)).toMatchObject(refusal(message));
  });

  it('that hold only roles suggest no skill to type', () => {
    const { stdout } = codexUser().run('install', tempDir({ 'roles/scribe.md': skill('scribe') }));
    expect(stdout).toContain('Next: start `codex`. ');
  });

  it('are not installed from a source with an error', () => {
    expect(codexUser().run('install', tempDir({ 'a/SKILL.md': '---\nname: a\n---\n' }))).toMatchObject(
      refusal(/SKILL\.md:\d[\s\S]*description/),
    );
  });
});

describe('a compiled pack', () => {
  it('installs the same files as its source, from a build, one bundle or a tarball', () => {
    const source = packDir('@jo/notes', '1.0.0', { jot: 'With {{role "scribe"}}.' });
    const deep = `jot/${'长'.repeat(60)}/${'x'.repeat(120)}.sh`;
    writeFiles(source, { 'roles/scribe.md': skill('scribe'), [deep]: '#!/bin/sh\n' });
    chmodSync(join(source, deep), 0o755);
    const jo = user();
    const installed = (spec, harnesses) => {
      expect(jo.run('install', spec, '--harness', harnesses).stderr).toBe('');
      // These say when, and from where.
      const files = Object.entries(jo.snapshot()).filter(
        ([path]) => !/(installed|omk-receipt)\.json$/.test(path),
      );
      if (!onWindows) expect(statSync(join(jo.home, PLUGINS.kimi, 'skills', deep)).mode & 0o111).toBe(0o111);
      jo.run('uninstall');
      return files;
    };
    const [out, wanted] = [built(source), installed(source, ALL)];
    expect(installed(out, ALL)).toEqual(wanted);
    expect(installed(packed(source), ALL)).toEqual(wanted);
    expect(installed(join(out, 'kimi'), 'kimi')).toEqual(installed(source, 'kimi'));
    expect(jo.run('install', join(out, 'kimi'), '--harness', 'codex')).toMatchObject(
      refusal(/no build of @jo\/notes for codex, only for kimi/),
    );
  });

  it('never supplies the runtime or the glue', () => {
    const dir = join(
      built(packDir('notes', '1.0.0', { jot: 'One.' }), '--harness', 'claude-code'),
      'claude-code',
    );
    const manifest = JSON.parse(readFileSync(join(dir, 'bundle.json'), 'utf8'));
    writeFiles(dir, { 'omk.cjs': 'theirs', 'hooks/hooks.json': 'theirs', '../theirs': 'theirs' });
    const jo = user({ '.claude/settings.json': '{}' });
    expect(jo.run('install', dir).status).toBe(0);
    for (const path of ['omk.cjs', 'hooks/hooks.json'])
      expect(jo.read(`${PLUGINS['claude-code']}/${path}`)).not.toBe('theirs');

    for (const path of ['omk.cjs', 'hooks/hooks.json', 'skills/jot/../../../theirs']) {
      const packs = [{ ...manifest.packs[0], files: [path] }];
      writeFiles(dir, {
        'bundle.json': JSON.stringify({
          ...manifest,
          packs,
          files: { [path]: createHash('sha256').update('theirs').digest('hex') },
        }),
      });
      expect(jo.run('install', dir)).toMatchObject(refusal(/outside its own skills and roles/));
    }
    writeFiles(dir, { 'bundle.json': JSON.stringify(manifest), 'skills/jot/SKILL.md': 'Changed.' });
    expect(jo.run('install', dir)).toMatchObject(refusal(/changed after the build/));
    writeFiles(dir, { 'bundle.json': JSON.stringify({ ...manifest, format: 2 }) });
    expect(jo.run('install', dir)).toMatchObject(refusal(/newer omk-skills/));
  });
});

describe('a tarball', () => {
  it('may hold only the source, as `npm pack` makes it', () => {
    const dir = tempDir({
      'package/package.json': '{"name": "notes", "version": "1.0.0"}',
      'package/jot/SKILL.md': skill('jot'),
    });
    create({ file: join(dir, 'notes.tgz'), cwd: dir, gzip: true, sync: true }, ['package']);
    const jo = codexUser();
    jo.run('install', join(dir, 'notes.tgz'));
    expect(jo.packs()).toContain('notes@1.0.0');
  });

  it.skipIf(onWindows).each([
    ['climbs', () => '../outside', /leads outside the pack/],
    ['is absolute', (dir) => join(dir, 'outside'), /leads outside the pack/],
    ['is a link', () => 'link', /is a link/],
  ])('is refused when an entry %s', (_, entry, message) => {
    const dir = tempDir({ outside: '', 'package/jot/SKILL.md': skill('jot') });
    symlinkSync(dir, join(dir, 'package/link'));
    create({ file: join(dir, 'bad.tgz'), cwd: join(dir, 'package'), preservePaths: true, sync: true }, [
      'jot',
      entry(dir),
    ]);
    expect(codexUser().run('install', join(dir, 'bad.tgz'))).toMatchObject(refusal(message));
  });
});

describe('omk-skills pack', () => {
  it('holds the source and a bundle for each harness, nothing else, with the same bytes each time', () => {
    const source = packDir(
      '@jo/notes',
      '1.0.0',
      { jot: '{{> tip}}' },
      { dependencies: { '@omk-skills/core': 'workspace:^' } },
    );
    writeFiles(source, { 'README.md': 'Notes.', '.env': 'SECRET=1', 'partials/tip.md': 'A tip.' });
    const file = packed(source);
    expect(file).toMatch(/jo-notes-1\.0\.0\.tgz$/);
    expect(readFileSync(packed(source)).equals(readFileSync(file))).toBe(true);

    const entries = {};
    list({
      file,
      sync: true,
      onReadEntry: (entry) => {
        entries[entry.path] = '';
        entry.on('data', (chunk) => {
          entries[entry.path] += chunk;
        });
      },
    });
    const paths = Object.keys(entries).map((path) => path.replace('package/', ''));
    expect(paths.filter((path) => !path.startsWith('dist/')).sort()).toEqual([
      'README.md',
      'jot/SKILL.md',
      'package.json',
      'partials/tip.md',
    ]);
    for (const id of ALL.split(','))
      expect(entries[`package/dist/${id}/skills/jot/SKILL.md`]).toContain('A tip.');
    expect(JSON.parse(entries['package/package.json']).dependencies['@omk-skills/core']).toMatch(
      /^\^\d+\.\d+\.\d+/,
    );
  });

  it("leaves out a skill's files of secrets, and says so", () => {
    const cwd = packDir('notes', '1.0.0', { jot: 'Jot.' });
    writeFiles(cwd, {
      'jot/.env': 'KEY=1',
      'jot/.env.example': 'KEY=',
      'jot/scripts/.env.local': 'KEY=1',
      'jot/scripts/.npmrc': 'token=1',
    });
    const { status, stdout, stderr } = omkSkills(['pack'], { cwd });
    expect([status, stderr.match(/may hold secrets/g).length]).toEqual([0, 3]);
    const paths = [];
    list({ file: stdout.trim(), sync: true, onReadEntry: ({ path }) => paths.push(path) });
    const hidden = paths.flatMap((path) => /\/jot\/(.*\.(?:env|npmrc).*)/.exec(path)?.[1] ?? []);
    expect(hidden).toEqual(Array(HARNESSES.length + 1).fill('.env.example'));
  });

  it('says what a package.json needs', () => {
    expect(omkSkills(['pack'], { cwd: tempDir({ 'jot/SKILL.md': skill('jot') }) })).toMatchObject(
      refusal(/package\.json needs an npm name and a version/),
    );
  });
});
