import { chmodSync, existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { formatGitSpec, parseGitSpec } from '../../packages/installer/src/sources/git/spec.ts';
import { tempDir, writeFiles } from '../support/cli.ts';
import { commit, git, manifest, repository, teammate } from './support/git.ts';
import { onWindows, PLUGINS, refusal, skill } from './support/user.ts';

const SKILLS = `${PLUGINS.codex}/skills`;
const own = (jo) => jo.packs().filter((pack) => !pack.startsWith('@omk-skills/'));

it.each([
  ['github:acme/skills', 'github:acme/skills'],
  ['github:acme/skills/packs/web#v1.2', 'github:acme/skills#v1.2&path:packs/web'],
  ['github:acme/skills#release/1::path:/web/', 'github:acme/skills#release/1&path:web'],
  ['git+ssh://git@example.invalid/a/b.git#path:web', 'git+ssh://git@example.invalid/a/b.git#path:web'],
  ['git@example.invalid:a/b.git#main', 'git+git@example.invalid:a/b.git#main'],
  ['https://jo:token@example.invalid/a/b', 'git+https://example.invalid/a/b'],
  ['https://github.com/a/b/tree/main/skills/pdf', 'git+https://github.com/a/b#main&path:skills/pdf'],
])('%s is recorded as %s, which reads the same again', (spec, recorded) => {
  expect(formatGitSpec(parseGitSpec(spec))).toBe(recorded);
  expect(formatGitSpec(parseGitSpec(recorded))).toBe(recorded);
});

it.each([
  'acme/skills',
  './skills',
  'skills.git',
  'notes@^1',
  '@jo/notes',
  'C:\\skills',
  'https://example.invalid/a.tgz',
])('%s is no repository', (spec) => expect(parseGitSpec(spec)).toBeUndefined());

it.each([
  'github:acme',
  'git+skills',
  'git+ext::true',
  'github:a/b#--depth',
  'github:a/b#path:../c',
  'github:a/b#v1:web',
])('%s is refused', (spec) => expect(() => parseGitSpec(spec)).toThrow(/Write|Name a folder/));

describe('a repository', () => {
  it('installs at its head, a tag, a branch or a commit', () => {
    const { dir, spec, first } = repository({ 'skills/jot/SKILL.md': skill('jot', 'One.') });
    git(dir, 'tag', '-a', 'v1', '-m', 'One');
    const second = commit(dir, { 'skills/jot/SKILL.md': skill('jot', 'Two.') });
    git(dir, 'branch', 'stable');
    commit(dir, { 'skills/jot/SKILL.md': skill('jot', 'Three.') });
    const jo = teammate();
    const before = jo.snapshot();
    for (const [ref, text] of [
      ['', 'Three.'],
      ['#v1', 'One.'],
      ['#stable', 'Two.'],
      [`#${first}`, 'One.'],
      [`#${second.slice(0, 8)}`, 'Two.'],
    ]) {
      expect(jo.run('install', spec + ref).status).toBe(0);
      expect(jo.read(`${SKILLS}/jot/SKILL.md`)).toContain(text);
    }
    expect(jo.installed()).toContainEqual(expect.objectContaining({ name: 'team-skills', commit: second }));
    expect(jo.run('install', `${spec}#v9`)).toMatchObject(refusal(/v9[\s\S]*Check the address and the ref/));
    expect(jo.run('uninstall', spec).status).toBe(0);
    expect(jo.snapshot()).toEqual(before);
  });

  it('is reached as github:OWNER/REPO through the settings of the user’s own git', () => {
    const { dir } = repository({ 'SKILL.md': skill('solo'), 'scripts/run.sh': '' }, 'acme/solo.git');
    const base = join(dir, '../..').replaceAll('\\', '/');
    const jo = teammate(undefined, {
      '.gitconfig': `[url "file://${base}/"]\ninsteadOf = https://github.com/\n`,
    });
    expect(jo.run('install', 'github:acme/solo').status).toBe(0);
    expect(own(jo)).toEqual(['solo@0.0.0']);
    expect(existsSync(join(jo.home, SKILLS, 'solo/scripts/run.sh'))).toBe(true);
    expect(existsSync(join(jo.home, SKILLS, 'solo/.git'))).toBe(false);
  });

  it('gives one folder, with the packs of the same commit that it depends on', () => {
    const { spec } = repository({
      'packs/top/package.json': manifest('top', '1.0.0', { dependencies: { base: 'workspace:*' } }),
      'packs/top/roof/SKILL.md': skill('roof', 'Then {{skill "ground"}}.'),
      'packs/base/package.json': manifest('base', '1.2.0'),
      'packs/base/ground/SKILL.md': skill('ground'),
      'packs/other/extra/SKILL.md': skill('extra'),
    });
    const jo = teammate();
    expect(jo.run('install', `${spec}#main&path:packs/top`).status).toBe(0);
    expect(own(jo)).toEqual(['base@1.2.0', 'top@1.0.0']);
    expect(jo.run('install', `${spec}#path:packs/none`)).toMatchObject(
      refusal(/has no folder "packs\/none"/),
    );
  });

  it('may be a dependency', () => {
    const base = repository({
      'package.json': manifest('base', '1.2.0'),
      'ground/SKILL.md': skill('ground'),
    });
    const top = tempDir({
      'package.json': manifest('top', '1.0.0', { dependencies: { base: `${base.spec}#main` } }),
      'roof/SKILL.md': skill('roof', 'Then {{skill "ground"}}.'),
    });
    const jo = teammate();
    jo.run('install', top);
    expect(own(jo)).toEqual(['base@1.2.0', 'top@1.0.0']);
  });

  it.each([{ bin: 'cli.js' }, { main: 'cli.js' }])(
    'of a program (%j) brings no library, nor does its clone',
    (entry) => {
      const library = tempDir({
        'package.json': manifest('library', '1.0.0'),
        'stray/SKILL.md': skill('stray'),
      });
      const files = {
        'package.json': manifest('tool', '1.0.0', { ...entry, dependencies: { library: `file:${library}` } }),
        'cli.js': '',
        'skills/jot/SKILL.md': '---\nname: jot\ndescription: Use to jot.\nnext-skill: file\n---\nJot.\n',
        'skills/file/SKILL.md': skill('file'),
      };
      for (const source of [repository(files).spec, tempDir(files)]) {
        const jo = teammate();
        expect(jo.run('install', source).stderr).not.toContain('library');
        expect(own(jo)).toEqual(['tool@1.0.0']);
      }
      const { 'cli.js': _, ...withoutCode } = files;
      const jo = teammate();
      jo.run('install', tempDir(withoutCode));
      expect(own(jo).includes('library@1.0.0')).toBe('main' in entry);
    },
  );

  it.skipIf(onWindows)('runs no script, hook or filter, fetches no library, and keeps its bytes', () => {
    const ran = join(tempDir(), 'ran');
    const { spec } = repository({
      'package.json': manifest('plain', '1.0.0', {
        scripts: { prepare: `: > ${ran}` },
        dependencies: { zod: '^3' },
      }),
      '.gitattributes': '*.txt filter=mark eol=crlf\n',
      'jot/SKILL.md': skill('jot'),
      'jot/a.txt': 'One.\n',
    });
    const jo = teammate(undefined, { 'hooks/reference-transaction': `#!/bin/sh\n: > ${ran}\n` });
    chmodSync(join(jo.home, 'hooks/reference-transaction'), 0o755);
    jo.write({
      '.gitconfig': `[filter "mark"]\nsmudge = ": > ${ran}"\n[core]\nautocrlf = true\nhooksPath = ~/hooks\n`,
    });
    expect(jo.run('install', spec).stderr).toBe(`Fetching ${spec} with git…\n`);
    expect(jo.read(`${SKILLS}/jot/a.txt`)).toBe('One.\n');
    expect(existsSync(ran)).toBe(false);
  });

  it.skipIf(onWindows)('brings nothing from outside through a link', () => {
    const outside = tempDir({ 'secret/SKILL.md': skill('secret') });
    const { dir, spec } = repository({ 'jot/SKILL.md': skill('jot') });
    symlinkSync(outside, join(dir, 'jot/linked'));
    commit(dir);
    const jo = teammate();
    expect(jo.run('install', spec)).toMatchObject(refusal(/^jot\/linked[\s\S]*leads outside/m));
    expect(jo.run('install', `${spec}#path:jot/linked`)).toMatchObject(refusal(/has no folder/));
  });

  it('with a broken skill installs without it, and so does its update', () => {
    const { dir, spec } = repository({
      'good/SKILL.md': skill('good'),
      'bad/SKILL.md': '---\nname: bad\n---\n',
    });
    const jo = teammate();
    expect(jo.run('install', spec)).toMatchObject(refusal(/^bad\/SKILL\.md[\s\S]*pass --skip bad\./m));
    expect(jo.run('install', spec, '--skip', 'bad').status).toBe(0);
    commit(dir, { 'good/SKILL.md': skill('good', 'Better.') });
    expect(jo.run('update').status).toBe(0);
    expect(jo.read(`${SKILLS}/good/SKILL.md`)).toContain('Better.');
    expect(jo.run('install', tempDir({ 'bad/SKILL.md': '---\nname: bad\n---\n' }))).toMatchObject(
      refusal(/--skip bad/),
    );
  });
});

it('a clone installs without what git ignores, unless that is all of it', () => {
  const { dir } = repository({ '.gitignore': '.env\nbuild/\n', 'jot/SKILL.md': skill('jot') });
  writeFiles(dir, {
    'jot/.env': 'KEY=1',
    'jot/new.md': 'New.',
    'build/jot/SKILL.md': skill('jot', 'Built.'),
  });
  const jo = teammate();
  expect(jo.run('install', dir).stderr).toBe('');
  expect(['.env', 'new.md'].map((name) => existsSync(join(jo.home, SKILLS, 'jot', name)))).toEqual([
    false,
    true,
  ]);
  jo.run('uninstall', dir);
  expect(jo.run('install', join(dir, 'build')).stderr).toBe('');
  expect(jo.read(`${SKILLS}/jot/SKILL.md`)).toContain('Built.');
});

it('a mistyped path is never fetched', () => {
  const jo = teammate();
  writeFiles(jo.project, { 'my-skills/jot/SKILL.md': skill('jot') });
  expect(jo.run('install', 'my-skils').stderr).toMatch(/^omk-skills: .*Did you mean \.\/my-skills\?/);
  for (const path of ['my-skills/jto', './my-skils', 'my-skills.tgz', 'my-skils/'])
    expect(jo.run('install', path).stderr).toMatch(/^omk-skills: There is no folder or tarball/);
});
