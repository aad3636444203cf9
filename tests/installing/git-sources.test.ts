import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { findNewerTag } from '../../packages/installer/src/sources/git/refs.ts';
import { parseGitSpec } from '../../packages/installer/src/sources/git/spec.ts';
import { findSubmoduleSource } from '../../packages/installer/src/sources/git/submodules.ts';
import { tempDir, writeFiles } from '../support/cli.ts';
import { requireTool } from '../support/tools.ts';
import { commit, git, manifest, repository, teammate } from './support/git.ts';
import { answering } from './support/terminal.ts';
import { PLUGINS, refusal, skill } from './support/user.ts';

const SKILLS = `${PLUGINS.codex}/skills`;
const release = (version, text = version) => ({
  'package.json': manifest('team', version),
  'jot/SKILL.md': skill('jot', `Jot ${text}.`),
});
const readJot = (jo) => /Jot (.*)\./.exec(jo.read(`${SKILLS}/jot/SKILL.md`))[1];

function tagged(...versions: string[]) {
  const source = repository();
  const tag = (version, text = version) => {
    commit(source.dir, release(version, text));
    git(source.dir, 'tag', '--force', '-a', `v${version}`, '-m', version);
  };
  for (const version of versions) tag(version);
  return { ...source, tag };
}

function addSubmodule(dir: string, path: string, url: string, at: string) {
  git(dir, 'config', '-f', '.gitmodules', `submodule.${path}.path`, path);
  git(dir, 'config', '-f', '.gitmodules', `submodule.${path}.url`, url);
  git(dir, 'add', '.gitmodules');
  git(dir, 'update-index', '--add', '--cacheinfo', `160000,${at},${path}`);
  git(dir, 'commit', '-m', 'A submodule');
}

describe('a submodule', () => {
  it('brings its skills at the recorded commit, and one that cannot be fetched is named', () => {
    const inner = repository({ 'SKILL.md': skill('inner', 'Recorded.') }, 'acme/inner');
    commit(inner.dir, { 'SKILL.md': skill('inner', 'Later.') });
    const outer = repository({ 'skills/jot/SKILL.md': skill('jot') });
    addSubmodule(
      outer.dir,
      'skills/inner',
      `../../../${inner.dir.split(/[\\/]/).slice(-3).join('/')}`,
      inner.first,
    );
    addSubmodule(outer.dir, 'skills/private', '../gone', inner.first);
    const jo = teammate();
    expect(jo.run('install', outer.spec)).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('The submodule skills/private is left out'),
    });
    expect(jo.read(`${SKILLS}/inner/SKILL.md`)).toContain('Recorded.');
  });

  it('is left out under a lock that was written without it', () => {
    const inner = repository({ 'SKILL.md': skill('inner') }, 'acme/inner');
    const outer = repository(release('1.0.0'));
    const jo = teammate();
    jo.run('install', outer.spec, '--scope', 'project');
    addSubmodule(outer.dir, 'inner', inner.dir, inner.first);
    const lock = readFileSync(join(jo.project, 'omk.lock.json'), 'utf8');
    writeFiles(jo.project, {
      'omk.lock.json': lock.replace(outer.first, git(outer.dir, 'rev-parse', 'HEAD')),
    });
    const hasInner = () => existsSync(join(jo.project, SKILLS, 'inner'));
    expect([jo.run('install', '--locked').status, hasInner()]).toEqual([0, false]);
    expect([jo.run('update').status, hasInner()]).toEqual([0, true]);
  });

  const findUrl = (url, parent) =>
    findSubmoduleSource({ path: 'a', commit: '', url }, parseGitSpec(parent)).url;

  it.each([
    ['../b.git', 'https://example.invalid/acme/a.git', 'https://example.invalid/acme/b.git'],
    ['../../other/b', 'git@example.invalid:acme/a.git', 'git@example.invalid:other/b'],
  ])('at %s, named by %s, is fetched from %s', (url, parent, found) =>
    expect(findUrl(url, parent)).toBe(found),
  );

  it.each(['/srv/private', 'file:///srv/private', 'ext::true', '--upload-pack=x'])(
    'of a repository on a server may not be at %s',
    (url) => expect(() => findUrl(url, 'https://example.invalid/acme/a')).toThrow(/not the address/),
  );
});

describe('a file in Git LFS', () => {
  /** The pointer and the object that `git lfs` would make of the file "Large.\n". */
  function withLargeFile() {
    const oid = createHash('sha256').update('Large.\n').digest('hex');
    const source = repository({
      'jot/SKILL.md': skill('jot'),
      'film/SKILL.md': skill('film'),
      'film/film.bin': `version https://git-lfs.github.com/spec/v1\noid sha256:${oid}\nsize 7\n`,
    });
    const object = `.git/lfs/objects/${oid.slice(0, 2)}/${oid.slice(2, 4)}/${oid}`;
    return { ...source, upload: () => writeFiles(source.dir, { [object]: 'Large.\n' }) };
  }

  it('is never installed as its pointer', () => {
    const [jo, { spec }] = [teammate(), withLargeFile()];
    expect(jo.run('install', spec)).toMatchObject(
      refusal(/film\.bin is a Git LFS pointer[\s\S]*--skip film/),
    );
    expect(jo.run('install', spec, '--skip', 'film').status).toBe(0);
  });

  it("is fetched with the user's git-lfs", (context) => {
    const lfs = requireTool(context, 'git-lfs');
    const [jo, source] = [teammate(), withLargeFile()];
    source.upload();
    jo.env.PATH += delimiter + dirname(lfs);
    expect(jo.run('install', source.spec)).toMatchObject({ status: 0 });
    expect(jo.read(`${SKILLS}/film/film.bin`)).toBe('Large.\n');
  });
});

it('a SHA-256 repository is installed and locked', () => {
  const dir = tempDir();
  git(dir, 'init', '--quiet', '--object-format=sha256');
  const first = commit(dir, release('1.0.0'));
  const jo = teammate();
  expect(jo.run('install', `git+${pathToFileURL(dir)}`, '--scope', 'project').status).toBe(0);
  commit(dir, release('2.0.0'));
  expect(jo.run('install', '--locked').stdout).toContain('already up to date');
  expect(jo.installed()).toContainEqual(expect.objectContaining({ commit: first }));
});

it("a page's address may have a branch with a slash", () => {
  const { dir } = repository({ 'packs/a b/jot/SKILL.md': skill('jot', 'Jot main.') }, 'acme/skills');
  git(dir, 'switch', '--create', 'feature/new');
  commit(dir, { 'packs/a b/jot/SKILL.md': skill('jot', 'Jot feature.') });
  const jo = teammate(undefined, {
    '.gitconfig': `[url "${pathToFileURL(join(dir, '../..'))}/"]\ninsteadOf = https://github.com/\n`,
  });
  expect(
    jo.run('install', 'https://github.com/acme/skills/tree/feature/new/packs/a%20b?tab=readme').status,
  ).toBe(0);
  expect(readJot(jo)).toBe('feature');
  const source = 'git+https://github.com/acme/skills#feature/new&path:packs/a b';
  expect(jo.installed()).toContainEqual(expect.objectContaining({ source }));
});

it('a tag that was moved is shown, and followed only on a typed yes', () => {
  const [jo, source] = [teammate(), tagged('1.0.0')];
  jo.run('install', `${source.spec}#v1.0.0`);
  source.tag('1.0.0', 'moved');
  const notice = /The tag v1\.0\.0 of team was moved, from \w{7} to \w{7}\./;
  expect(jo.run('update')).toMatchObject({ status: 0, stdout: '', stderr: expect.stringMatching(notice) });
  expect(jo.run('outdated')).toMatchObject({ status: 1, stdout: expect.stringMatching(notice) });
  answering(jo, 'y', ['update', '--yes']);
  expect(answering(jo, '', ['update'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('+Jot moved.'),
    stderr: expect.stringContaining('follow v1.0.0? [y/N]'),
  });
  expect(readJot(jo)).toBe('1.0.0');
  answering(jo, 'y', ['update']);
  expect(readJot(jo)).toBe('moved');
});

it('#semver: takes the highest tag in its range, and `outdated` tells what is beyond', () => {
  const [jo, source] = [teammate(), tagged('1.2.0', '1.10.0', '1.11.0-beta.1')];
  const outdated = () => JSON.parse(jo.run('outdated', '--json').stdout).packs;
  expect(jo.run('install', `${source.spec}#semver:^3`)).toMatchObject(
    refusal(/no tag in the range \^3.*v1\.10\.0/),
  );
  expect(jo.run('install', `${source.spec}#semver:one`)).toMatchObject(refusal(/not a range/));
  jo.run('install', `${source.spec}#semver:^1`);
  expect(readJot(jo)).toBe('1.10.0');
  expect(jo.run('outdated')).toMatchObject({ status: 0, stdout: 'Everything is up to date.\n' });

  source.tag('1.10.0', 'moved');
  jo.run('update');
  expect(readJot(jo)).toBe('1.10.0');
  source.tag('1.12.0');
  source.tag('2.0.0');
  expect(outdated()).toMatchObject([
    { name: 'team', tag: 'v1.10.0', update: { tag: 'v1.12.0' }, newer: 'v2.0.0' },
  ]);
  jo.run('update');
  expect(readJot(jo)).toBe('1.12.0');

  jo.run('install', `${source.spec}#v1.2.0`);
  expect(jo.run('outdated').stdout).toMatch(/team +user +1\.2\.0 \(\w{7}\) +- +v2\.0\.0/);
  rmSync(source.dir, { recursive: true });
  expect(outdated()).toMatchObject([{ name: 'team', error: expect.stringContaining('could not fetch') }]);
});

it.each([
  ['v1', { v1: 'b', 'v1.0.0': 'a', 'v1.1.0': 'b' }, undefined],
  ['v1', { v1: 'a', v2: 'b', 'v3.0.0-rc.1': 'c' }, 'v2'],
  ['db@1.9.0', { 'db@1.9.0': 'a', 'db@1.10.0': 'b', 'web@5.0.0': 'c', 'v7.0.0': 'd' }, 'db@1.10.0'],
  ['stable', { stable: 'a', 'v2.0.0': 'b' }, undefined],
])('beyond the tag %s of %j lies %s', (pinned, tags, newer) => {
  expect(findNewerTag([pinned], { tags: new Map(Object.entries(tags)) })).toBe(newer);
});
