import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { assembleBundle, compilePack, readPacks } from '@omk-skills/compiler';
import { lint } from '@omk-skills/lint';
import { expect, test } from 'vitest';
import { bundleAdapter, bundleEngine } from '../scripts/bundle-runtime.ts';
import { adapter } from './fixtures/toy-harness/src/adapter.ts';
import { REPO, tempDir, writeFiles } from './support/cli.ts';

const skill = (name, body) => `---\nname: ${name}\ndescription: Use when asked to play.\n---\n${body}\n`;

/** Built as every real adapter's is. */
async function toyRuntime() {
  const dir = tempDir();
  cpSync(join(REPO, 'tests/fixtures/toy-harness'), dir, { recursive: true });
  symlinkSync(join(REPO, 'node_modules'), join(dir, 'node_modules'), 'junction');
  await bundleEngine(join(dir, 'dist'));
  await bundleAdapter(dir, join(dir, 'dist'));
  const files = readdirSync(join(dir, 'dist'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .map((file) => ({ path: relative(join(dir, 'dist'), file), contents: readFileSync(file) }));
  return { version: '1.0.0', files };
}

test('a harness that the project has never heard of gets the core pack, and runs ralph', async () => {
  const packs = readPacks([join(REPO, 'skills/core')]).packs.map((pack) => compilePack(pack, adapter));
  const bundle = tempDir();
  const { files } = assembleBundle(packs, adapter, await toyRuntime());
  writeFiles(bundle, Object.fromEntries(files.map(({ path, contents }) => [path, contents])));
  const read = (path) => readFileSync(join(bundle, path), 'utf8');
  const { onEvent, puppets } = JSON.parse(read('toy.json'));
  expect(puppets).toContain('architect');
  expect(read('puppets/architect.txt')).toContain('VERDICT');
  expect(read('skills/ralph/SKILL.md')).toContain('node %%box/omk.cjs');
  expect(read('bundle.json')).toContain('parallel-subagents');

  const room = tempDir({ 'omk.config.json': '{}' });
  const env = { PATH: process.env.PATH, HOME: tempDir(), TOY_GAME: 'one' };
  const node = ([script, ...args], input?) =>
    spawnSync(process.execPath, [join(bundle, script), ...args], { cwd: room, env, input, encoding: 'utf8' });
  const send = (event) =>
    JSON.parse(node(onEvent, JSON.stringify({ game: 'one', room, ...event })).stdout || '{}');

  expect(send({ heard: 'hello' })).toEqual({});
  expect(send({ heard: '$ralph tidy up' }).whisper).toContain('ralph workflow activated');
  expect(send({ yawn: true }).nudge).toContain('ralph is not finished');
  expect(send({ yawn: true, game: 'two' })).toEqual({});
  expect(node(['omk.cjs', 'phase', 'verifying']).stdout).toContain('the puppet architect');
  expect(node(['omk.cjs', 'phase', 'complete']).status).toBe(1);
  send({ heard: '$cancel' });
  expect(send({ yawn: true })).toEqual({});
});

test('lint and the compiler learn its quirks from its capabilities alone', () => {
  const dir = tempDir({ 'juggle/SKILL.md': skill('juggle', 'Keep %%balls in the air.') });
  const { diagnostics, packs } = lint([dir], { adapters: [adapter], libraries: [] });
  expect(diagnostics.map(({ rule }) => rule)).toEqual(['reserved-name', 'substituted-text']);
  for (const { message } of diagnostics) expect(message).toContain('Toy');

  const contents = Object.fromEntries(
    compilePack(packs[0], adapter).files.map((file) => [file.path, file.contents]),
  );
  expect(contents['skills/juggle/SKILL.md']).toContain('Unwrap omk-instructions.txt.');
  expect(contents['skills/juggle/omk-instructions.txt']).toBe('Keep %%balls in the air.\n');
});
