import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { readPacks } from '@omk-skills/compiler';
import { apply, planInstall } from '@omk-skills/installer';
import { PackSources } from '@omk-skills/installer/sources';
import { describe, expect, it } from 'vitest';
import { omkSkills, tempDir, writeFiles } from '../support/cli.ts';
import { manifest } from './support/git.ts';
import { installer } from './support/in-process.ts';
import { ALL, PLUGINS, packDir, refusal, skill, user } from './support/user.ts';

const SKILLS = `${PLUGINS.codex}/skills`;
const codexUser = () => user({ '.codex/config.toml': '' });
const has = (jo, path) => existsSync(join(jo.home, path));
const first = () =>
  tempDir({
    'package.json': manifest('first', '1.0.0'),
    'review/SKILL.md': skill('review', 'First.', 'aliases: [look]\n'),
    'review/notes.md': 'Notes.',
    'roles/judge.md': skill('judge', 'First judge.'),
  });
const SHIP = `next-skill: review
pipeline: [ship, review]
workflow:
  start: working
  phases:
    working: { next: [checking] }
    checking: { calls: { skill: review }, next: [done] }
    done: { final: true, requires: [{ any-of: [{ role-approved: judge }] }] }
`;
const second = () =>
  tempDir({
    'package.json': manifest('second', '1.0.0'),
    'review/SKILL.md': skill(
      'review',
      'Second.',
      'workflow: { start: a, phases: { a: { next: [b] }, b: { final: true } } }\n',
    ),
    'ship/SKILL.md': skill(
      'ship',
      'A review by {{role "judge"}}: {{skill "review"}}, {{command "handoff review"}}.',
      SHIP,
    ),
    'roles/judge.md': skill('judge', 'Second judge.'),
  });
const packed = (dir) => omkSkills(['pack', dir, '--out', tempDir()]).stdout.trim();

describe('a clash', () => {
  it('is refused with flags that settle it as they stand', () => {
    const jo = codexUser();
    jo.run('install', first());
    const dir = second();
    const { stderr } = jo.run('install', dir);
    const offers = stderr.match(/^ {2}--.*(?= {2}\()/gm).map((line) => line.trim().split(' '));
    expect(offers.map(([flag]) => flag)).toEqual(['--rename', '--skip', '--override']);
    for (const flags of offers) expect(jo.run('install', dir, ...flags, '--dry-run').status).toBe(0);
  });

  it.each([
    ['its source', second],
    ['its tarball', () => packed(second())],
  ])('is settled by --rename from %s, which references and upgrades follow', (_, make) => {
    const [jo, spec] = [codexUser(), make()];
    jo.run('install', first());
    expect(jo.run('install', spec, '--rename', 'review=audit', '--rename', 'judge=auditor').stderr).toBe('');
    expect(jo.run('install', spec).stdout).toContain('already up to date');
    expect(jo.read(`${SKILLS}/review/SKILL.md`)).toContain('First.');
    expect(jo.read(`${SKILLS}/audit/SKILL.md`)).toMatch(/name: "?audit[\s\S]*Second\./);
    expect(jo.read('.codex/agents/omk-auditor.toml')).toContain('Second judge.');
    expect(jo.read(`${SKILLS}/ship/SKILL.md`)).toMatch(
      /A review by the `omk-auditor`.*`audit` skill, `omk\.cjs handoff audit`/,
    );
    const { text: _text, ...declared } = JSON.parse(jo.read(`${SKILLS}/ship/omk.json`));
    expect(
      JSON.stringify(declared)
        .match(/"(review|judge|audit|auditor)"/g)
        .sort(),
    ).toEqual([...Array(3).fill('"audit"'), '"auditor"']);
  });

  it('is followed by a pack that depends on the renamed one', () => {
    const jo = codexUser();
    jo.run('install', first(), '--rename', 'review=audit');
    jo.run(
      'install',
      packDir('top', '1.0.0', { roof: '{{skill "review"}}' }, { dependencies: { first: '^1' } }),
    );
    expect(jo.read(`${SKILLS}/roof/SKILL.md`)).toContain('the `audit` skill');
  });

  it('is settled by --skip, even in a build, which cannot be renamed', () => {
    const [jo, out] = [codexUser(), tempDir()];
    omkSkills(['build', second(), '--out', out, '--harness', 'codex']);
    jo.run('install', first());
    expect(jo.run('install', out, '--rename', 'review=audit')).toMatchObject(refusal(/is a build/));
    expect(jo.run('install', out, '--skip', 'review,judge').stderr).toBe('');
    expect(jo.run('update').stdout).toBe('Everything is up to date.\n');
    expect(jo.read(`${SKILLS}/review/SKILL.md`)).toContain('First.');
    expect(jo.run('list', '--installed').stdout).toContain('second skips judge, skips review.');
  });

  it('is settled by --override, and the original comes back without its source', () => {
    const [jo, original, rival] = [user(), first(), second()];
    const run = (...args) => jo.run(...args, '--harness', ALL);
    const pristine = jo.snapshot();
    run('install', original);
    const before = jo.snapshot();
    expect(run('install', rival, '--override').stdout).toContain(
      '"review" of first is skipped: the one in second',
    );
    for (const dir of [original, rival]) expect(run('install', dir).stdout).toContain('already up to date');
    expect(jo.read(`${SKILLS}/review/SKILL.md`)).toContain('Second.');
    expect(has(jo, `${SKILLS}/review/notes.md`)).toBe(false);
    expect(jo.run('doctor', '--harness', 'claude-code').stdout).toContain('files match the receipt');

    run('install', packDir('third', '1.0.0', { review: 'Third.' }), '--override');
    rmSync(original, { recursive: true });
    run('uninstall', 'third');
    expect(jo.read(`${SKILLS}/review/SKILL.md`)).toContain('Second.');
    run('uninstall', 'second');
    expect(jo.snapshot()).toEqual(before);
    run('install', rival, '--override');
    run('uninstall');
    expect(jo.snapshot()).toEqual(pristine);
  });

  it('with an alias costs only the alias, and a new one is refused again', () => {
    const jo = codexUser();
    jo.run('install', first());
    jo.run('install', packDir('second', '1.0.0', { look: 'Look.' }), '--override');
    expect(JSON.parse(jo.read(`${PLUGINS.codex}/runtime/keywords.json`)).skills).toContainEqual({
      name: 'review',
      aliases: [],
    });
    expect(jo.run('install', packDir('second', '2.0.0', { look: 'Look.', review: 'New.' }))).toMatchObject(
      refusal(/--skip review /),
    );
  });

  it.each([
    [['--skip', 'reveiw'], 1, /Did you mean `review`/],
    [['--rename', 'review=ship'], 1, /"ship" twice/],
    [['--rename', 'review=a', '--skip', 'review'], 1, /both renamed and skipped/],
    [['--rename', 'review'], 2, /FROM=TO/],
    [['--rename', 'review=../Up'], 2, /cannot name a skill/],
  ])('is not settled by %j', (flags, status, message) => {
    expect(codexUser().run('install', second(), ...flags)).toMatchObject({
      status,
      stderr: expect.stringMatching(message),
    });
  });
});

describe("a built-in pack's name", () => {
  const builtIn = () =>
    readPacks([
      tempDir({
        'package.json': manifest('@omk-skills/core', '1.0.0'),
        'cancel/SKILL.md': skill('cancel', 'Ours.'),
        'needed/SKILL.md': skill('needed', 'Ours.'),
        'spare/SKILL.md': skill('spare', 'Ours.', 'next-skill: needed\n'),
        'roles/judge.md': skill('judge', 'Ours.'),
      }),
    ]).packs;
  function installs(jo, ...specs) {
    const sources = new PackSources({
      builtIn: builtIn(),
      readSources: (dir) => readPacks([dir]).packs,
      progress: () => {},
    });
    const job = {
      ...installer()
        .jobs(jo.home)
        .find(({ adapter }) => adapter.id === 'codex'),
      sources,
    };
    for (const spec of specs) apply([planInstall(job, sources.open(spec))], jo.home);
  }
  const theirs = (name) => tempDir({ [`${name}/SKILL.md`]: skill(name, 'Theirs.') });
  const theirRole = () => tempDir({ 'a/SKILL.md': skill('a'), 'roles/judge.md': skill('judge', 'Theirs.') });

  it.each([
    ['the user had it first', () => [theirs('needed'), undefined, undefined], `${SKILLS}/needed/SKILL.md`],
    ['the user had that role first', () => [theirRole(), undefined], '.codex/agents/omk-judge.toml'],
    [
      'no built-in workflow needs it',
      () => [undefined, theirs('spare'), undefined],
      `${SKILLS}/spare/SKILL.md`,
    ],
  ])("stays the user's when %s", (_, specs, file) => {
    const jo = codexUser();
    installs(jo, ...specs());
    expect(jo.read(file)).toContain('Theirs.');
  });

  it.each([
    ['a handoff', () => theirs('needed')],
    ['a role', theirRole],
    ['cancel', () => theirs('cancel')],
  ])('is not taken unasked from a built-in workflow that needs it, as %s', (_, make) => {
    expect(() => installs(codexUser(), undefined, make())).toThrow(/--override/);
  });

  it("gives way to a skill of the user's outside any pack, for as long as that is there", () => {
    const jo = user({ '.agents/skills/spare/SKILL.md': skill('spare') });
    installs(jo, undefined);
    expect(has(jo, `${SKILLS}/spare`)).toBe(false);
    rmSync(join(jo.home, '.agents'), { recursive: true });
    writeFiles(jo.home, { 'project/.agents/skills/spare/SKILL.md': skill('spare') });
    installs(jo, undefined);
    expect(jo.read(`${SKILLS}/spare/SKILL.md`)).toContain('Ours.');
  });

  it("stays the user's, in a pack or loose, for the built-in skills that no workflow needs", () => {
    const spare = ['help', 'note', 'tdd', 'cleanup'];
    const [packed, loose] = [codexUser(), codexUser()];
    packed.run('install', packDir('mine', '1.0.0', Object.fromEntries(spare.map((name) => [name, 'Mine.']))));
    for (const name of spare) loose.write({ [`.codex/skills/${name}/SKILL.md`]: skill(name, 'Mine.') });
    for (const jo of [packed, loose]) {
      const notices = jo.run('setup').stdout.match(/(?<=The skill ")[\w-]+(?=" of \S+ is skipped)/g);
      expect(notices?.sort()).toEqual(spare.sort());
      expect(jo.run('update').status).toBe(0);
    }
    for (const name of spare) {
      expect(packed.read(`${SKILLS}/${name}/SKILL.md`)).toContain('Mine.');
      expect(has(loose, `${SKILLS}/${name}`)).toBe(false);
    }
  });

  it('is skipped by setup, with a notice', () => {
    const jo = codexUser();
    jo.run('install', packDir('mine', '1.0.0', { note: 'Mine.' }));
    expect(jo.run('setup').stdout).toContain(
      'The skill "note" of @omk-skills/core is skipped: the one in mine is used',
    );
  });
});
