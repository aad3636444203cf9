import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { omkSkills } from '../support/cli.ts';
import { project } from './support/bed.ts';
import { buildWorkflows } from './support/own-pack.ts';

const endsWith = (...requires: unknown[]) => ({
  working: { next: ['done'] },
  done: { final: true, requires },
});
const talk = buildWorkflows(
  {
    probe: {
      start: 'working',
      flags: { 'dry-run': { default: false } },
      settings: { maxDepth: { default: 3 } },
      artifacts: { 'test-plan': { path: '.omk/notes/{slug}.md' } },
      checks: [{ name: 'look', script: 'scripts/look.mjs', cwd: 'sub' }],
      phases: endsWith({ 'checks-pass': ['look'] }),
    },
    speed: {
      start: 'working',
      checks: [{ name: 'bench', run: 'cat out.txt >> "$OMK_OUTPUT"' }],
      computed: { gain: { weights: { 'run.baseline.bench.ms': 1, 'run.checks.bench.ms': -1 } } },
      phases: endsWith(
        { field: 'run.checks.bench.ms', max: { field: 'run.baseline.bench.ms', times: 0.7 } },
        { field: 'gain', min: 1 },
      ),
    },
    spec: {
      start: 'working',
      artifacts: {
        spec: { path: 'specs/{slug}/spec.md', from: 'task' },
        plan: { path: 'specs/{slug}/plan.md' },
      },
      phases: endsWith({ changed: { never: ['/specs/{slug}/'] } }),
    },
    rounds: {
      start: 'review',
      phases: {
        review: { next: ['between'] },
        between: { next: ['review', 'done'] },
        done: { final: true, requires: [{ 'role-approved': 'judge', in: 'review' }] },
      },
    },
  },
  {
    'probe/scripts/look.mjs':
      "import { writeFileSync } from 'node:fs';\nwriteFileSync('../.omk/env.json', JSON.stringify(process.env));\n",
  },
);

function begin(prompt: string, files = {}) {
  const chat = talk(project(files));
  chat.type(prompt);
  return { ...chat, finish: async () => (await chat.omk('phase', 'done')).text };
}

test('a script gets the run as text, and goes stale with a note that it was given', async () => {
  const task = 'fix "$(touch hacked)" and it\'s `touch hacked`';
  const chat = begin(`$probe --dry-run ${task}`, { 'sub/a.txt': '' });
  expect((await chat.omk('verify')).text).toContain('PASS scripts/look.mjs');
  const { run_id, artifacts } = chat.run();
  expect(JSON.parse(readFileSync(join(chat.root, '.omk/env.json'), 'utf8'))).toMatchObject({
    OMK_TASK: task,
    OMK_RUN_ID: run_id,
    OMK_FLAG_DRY_RUN: 'true',
    OMK_SETTING_MAXDEPTH: '3',
    OMK_ARTIFACT_TEST_PLAN: join(chat.root, artifacts['test-plan']),
    OMK_SKILL_DIR: expect.stringMatching(/skills.probe$/),
  });
  expect(existsSync(join(chat.root, 'sub/hacked'))).toBe(false);
  chat.edit({ [artifacts['test-plan']]: 'new' });
  expect(await chat.finish()).toContain(`what it was given has changed (${artifacts['test-plan']})`);
  await chat.omk('verify');
  expect(await chat.finish()).toContain('`done`, complete');
});

test('the built runtime runs a script too', () => {
  const { launcher, root } = begin('$probe go', { 'sub/a.txt': '' });
  const { stdout } = spawnSync(process.execPath, [launcher, 'verify', '--session', 'A'], {
    cwd: root,
    encoding: 'utf8',
  });
  expect(stdout).toContain('PASS scripts/look.mjs');
});

describe('a measured bound', () => {
  test('compares a fresh value with the first one, and the report shows both', async () => {
    const chat = begin('$speed go', { 'out.txt': 'ms=90\n' });
    await chat.omk('verify');
    chat.edit({ 'out.txt': 'ms=64\n' });
    expect(await chat.finish()).toContain('"bench" is stale');
    await chat.omk('verify');
    expect(await chat.finish()).toContain('is 64, and must be at most 63');
    chat.edit({ 'out.txt': 'ms=63\n' });
    expect((await chat.omk('verify')).text).toMatch(/ms: 63 \(before the work: 90\)[\s\S]*gain 27/);
    expect(await chat.finish()).toContain('`done`, complete');
    expect(omkSkills(['report'], { cwd: chat.root }).stdout).toContain('ms = 63 (90 before the work)');
  });

  test.each([
    ['dist/app.js', true],
    ['web/build/logo.png', true],
    ['generated.py', true],
    ['dev.sqlite', false],
    ['dist/build.log', false],
    ['node_modules/a/index.js', false],
    ['.mypy_cache/a.json', false],
  ])('after a change to the ignored %s is stale: %s', async (path, isStale) => {
    const chat = begin('$speed go', { '.gitignore': path, [path]: '1', 'out.txt': 'ms=90\n' });
    await chat.omk('verify');
    chat.edit({ 'out.txt': 'ms=9\n' });
    await chat.omk('verify');
    chat.edit({ [path]: '2' });
    if (isStale) {
      expect(await chat.finish()).toContain(`(${path})`);
      await chat.omk('verify');
    }
    expect(await chat.finish()).toContain('`done`, complete');
  });

  test('takes no baseline from edited files, and none a second time', async () => {
    const chat = begin('$speed go', { '.gitignore': 'out.txt', 'out.txt': 'ms=90\n', 'a.js': '' });
    chat.edit({ 'a.js': 'edited' });
    await chat.omk('verify');
    expect(await chat.finish()).toContain('has not measured it on the files as the run found them');
    chat.edit({ 'a.js': '' });
    await chat.omk('verify');
    chat.edit({ 'out.txt': 'ms=900\n' });
    await chat.omk('verify');
    expect(chat.run().evidence.baseline_values).toEqual({ bench: { ms: 90 } });
  });

  test('is written by a check that the config puts in its place, too', async () => {
    const verify = [{ name: 'bench', run: 'echo ms=5 >> "$OMK_OUTPUT"' }];
    const chat = begin('$speed go', { 'omk.config.json': JSON.stringify({ verify }) });
    expect((await chat.omk('verify')).text).toContain('ms: 5');
  });

  test.each([
    [
      '\ufeffms = 1.5e2 \r\nok=true\r\nid=0x1f\r\nempty=\r\n',
      { ms: 150, ok: true, id: '0x1f', empty: '' },
      '',
    ],
    [Buffer.from('\ufeffms=1\r\nms=2\r\n', 'utf16le'), { ms: 2 }, ''],
    ['why<<END\na=1\n<b>\nEND\n', { why: 'a=1\n<b>' }, '"a=1\\n\\u003cb>"'],
    ['took 3 ms\nms=3\n', { ms: 3 }, 'is not name=value, and is left out: "took 3 ms"'],
    [`ms=1\n${'\n'.repeat(70_000)}`, undefined, 'over 64 KB'],
  ])('is read from output number %#', async (output, values, said) => {
    const chat = begin('$speed go', { 'out.txt': output });
    expect((await chat.omk('verify')).text).toContain(said);
    expect(chat.run().evidence.checks[0].values).toEqual(values);
  });
});

describe('an artifact from the task', () => {
  const files = Object.fromEntries(
    [
      'specs/albums/spec.md',
      'specs/v1.[2]/spec.md',
      'old/spec.md',
      'my notes/idea.md',
      'README.md',
      'a.js',
    ].map((path) => [path, 'text']),
  );
  test.each([
    ['build specs/albums/spec.md, as README.md says', 'specs/albums/spec.md', 'albums'],
    ['实现@./specs/albums/spec.md里的内容', 'specs/albums/spec.md', 'albums'],
    ['see specs\\albums\\spec.md.', 'specs/albums/spec.md', 'albums'],
    ['finish specs/albums/', 'specs/albums/spec.md', 'albums'],
    ['Albums', 'specs/albums/spec.md', 'albums'],
    ['do `specs/v1.[2]/spec.md`', 'specs/v1.[2]/spec.md', 'v1.[2]'],
    ['old/spec.md README.md', 'old/spec.md', 'old-spec-md-readme-md'],
    ['"my notes/idea.md" a.js', 'my notes/idea.md', 'my-notes-idea-md-a'],
    ['share albums', 'specs/share-albums/spec.md', 'share-albums'],
    ['../spec.md', 'specs/spec-md/spec.md', 'spec-md'],
  ])('%s means %s, and {slug} guards its folder', async (task, spec, slug) => {
    const chat = begin(`$spec ${task}`, files);
    const plan = `specs/${slug}/plan.md`;
    expect(chat.run().artifacts).toEqual({ spec, plan });
    chat.edit({ [plan]: 'text', 'specs/other/plan.md': 'text' });
    expect(await chat.finish()).toContain(`began: ${plan}. Here`);
  });
});

test("the approval of a loop's first round does not pass its second", async () => {
  const chat = begin('$rounds go');
  chat.review('VERDICT: APPROVE');
  for (const phase of ['between', 'review', 'between']) await chat.omk('phase', phase);
  expect(await chat.finish()).toContain('has not reviewed');
  await chat.omk('phase', 'review');
  chat.review('VERDICT: APPROVE');
  await chat.omk('phase', 'between');
  expect(await chat.finish()).toContain('`done`, complete');
});
