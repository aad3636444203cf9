import { describe, expect, it } from 'vitest';
import { tempDir } from '../support/cli.ts';
import { snapshot } from '../support/snapshot.ts';
import { commit, manifest, repository, teammate } from './support/git.ts';
import { answering } from './support/terminal.ts';
import { packDir, skill, user } from './support/user.ts';

const migration = (run, version = '1.0.0') => ({
  'package.json': manifest('db', version),
  'migrate/SKILL.md': skill(
    'migrate',
    'Migrate.',
    `workflow:
  start: working
  checks: [{ name: dry-run, run: ${JSON.stringify(run)}, cwd: db }]
  phases:
    working: { next: [done] }
    done: { final: true, requires: [{ checks-pass: [dry-run] }] }
`,
  ),
});
const HEADING = 'db brings commands, which its workflows run in your project as checks:';
const shownFirst = (command) =>
  new RegExp(`${HEADING}\n  migrate \\(dry-run, in db\\): ${command}\n[\\s\\S]*Go on\\?`);

describe("a pack's own checks", () => {
  it('are shown once before install asks, from a source or a build, and a no changes nothing', () => {
    const [jo, source, out] = [teammate(), tempDir(migration('migrate --dry')), tempDir()];
    jo.run('build', source, '--out', out, '--harness', 'codex,kimi');
    const before = jo.snapshot();
    for (const spec of [source, out]) {
      const { status, stderr } = answering(jo, 'n', ['install', spec, '--harness', 'codex,kimi']);
      expect(stderr).toMatch(shownFirst('migrate --dry'));
      expect([status, stderr.split('migrate --dry').length]).toEqual([1, 2]);
    }
    expect(jo.snapshot()).toEqual(before);
    expect(jo.run('install', source, '--dry-run').stdout).toContain(HEADING);
    expect(jo.run('install', source, '--yes').stdout).toContain(HEADING);
    expect(jo.run('install', packDir('other', '1.0.0', { jot: 'Jot.' })).stdout).not.toContain(HEADING);
  });

  it('are shown when they are scripts of the skill', () => {
    const pack = migration('x');
    pack['migrate/SKILL.md'] = pack['migrate/SKILL.md'].replace('run: "x"', 'script: dry.mjs');
    const { stdout } = teammate().run('install', tempDir({ ...pack, 'migrate/dry.mjs': '' }), '--dry-run');
    expect(stdout).toContain('migrate (dry-run, in db): dry.mjs, a script of the skill');
  });

  it('are shown before update asks, where the pack changes, and cannot redraw the terminal', () => {
    const [jo, source] = [teammate(), repository(migration('migrate --dry'))];
    jo.run('install', source.spec);
    expect(jo.run('update').stdout).toBe('Everything is up to date.\n');
    commit(source.dir, migration('one\n\u001b[2Ktwo\n', '1.1.0'));
    const { status, stderr } = answering(jo, '', ['update']);
    expect(stderr).toMatch(shownFirst(String.raw`one\\n\\u\{1b\}\[2Ktwo`));
    expect([status, jo.packs()]).toEqual([0, expect.arrayContaining(['db@1.1.0'])]);
  });

  it('that came with a clone are shown before any install trusts them, though no file of theirs changes', () => {
    const lead = teammate();
    lead.run('install', repository(migration('migrate --dry')).spec, '--scope', 'project');
    commit(lead.project);
    const jo = teammate(lead.project);
    const before = snapshot(jo.project);
    for (const args of [['--locked'], [packDir('other', '1.0.0', { jot: 'Jot.' }), '--scope', 'project']]) {
      const { stderr } = answering(jo, 'n', ['install', ...args]);
      expect(stderr).toMatch(shownFirst('migrate --dry'));
      expect(stderr).toMatch(/came with this project will start to act: .*db 1\.0\.0/);
    }
    expect(snapshot(jo.project)).toEqual(before);
    expect(answering(jo, 'y', ['install', '--locked']).status).toBe(0);
    expect(jo.installed().map(({ status }) => status)).toEqual([undefined, undefined]);
  });
});

describe('in a Chinese locale', () => {
  const zh = { LANG: 'zh_CN.UTF-8' };

  it.each([
    ['是', 0],
    ['ｙ', 0],
    ['不', 1],
    ['不是', 1],
  ])('the question is Chinese, and %s exits with %i', (answer, expected) => {
    const { status, stderr } = answering(teammate(), answer, ['install', tempDir(migration('migrate'))], zh);
    expect(stderr).toMatch(/db 带有以下命令[\s\S]*个文件将改动[\s\S]*是否继续？/);
    expect([status, stderr.includes('没有做任何改动')]).toEqual([expected, expected === 1]);
  });

  it('so is the one for a harness', () => {
    const { stdout, stderr } = answering(user(), 'codex，kimi', ['install', 'core', '--dry-run'], zh);
    expect(stderr).toContain('要为哪一个安装');
    expect(stdout).toMatch(/^Codex\n[\s\S]*^Kimi Code\n/m);
  });
});
