import { spawn } from 'node:child_process';
import { chmodSync, cpSync, existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { CLI, omkSkills, tempDir, writeFiles } from './support/cli.ts';
import { countCases } from './support/full.ts';
import { treeOf } from './support/tree.ts';

const PATIENCE = { timeout: 30_000, interval: 25 };
const document = (name, body, keys = '') =>
  `---\nname: ${name}\ndescription: Use for ${name}.\n${keys}---\n${body}\n`;
const START = {
  'skills/a/SKILL.md': document('a', '{{> shared}}'),
  'skills/keep/SKILL.md': document('keep', 'Always here. {{> inner}}'),
  'skills/partials/shared.md': 'Shared.\n',
};

async function watch(cwd) {
  const child = spawn(process.execPath, [CLI, 'build', '--watch'], {
    cwd,
    env: { HOME: cwd, NO_COLOR: '1' },
  });
  onTestFinished(() => child.kill());
  const output = { text: '', stop: () => child.kill() };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output.text += chunk));
  await vi.waitFor(() => expect(output.text).toContain('Watching'), PATIENCE);
  return output;
}

/** False when the sources have errors, so that there is no clean build to equal. */
async function expectCleanBuild(cwd) {
  const out = tempDir();
  if (omkSkills(['build', '--out', out], { cwd }).status !== 0) return false;
  const clean = treeOf(out);
  await vi.waitFor(() => expect(treeOf(join(cwd, 'dist'))).toEqual(clean), PATIENCE);
  return true;
}

const name = fc.constantFrom('a', 'b', 'c');
const body = fc.constantFrom(
  'One.',
  'Two.',
  'Pay $5.00.',
  '{{> shared}}',
  '{{> inner}} {{ARGUMENTS}}',
  '{{tool "read"}}',
);
const keys = fc.constantFrom(
  '',
  'triggers: ["go on"]\n',
  'next-skill: keep\n',
  'next-skill: b\n',
  'workflow: { start: x, phases: { x: { next: [y] }, y: { final: true } } }\n',
);
const writes = fc.oneof(
  fc
    .tuple(name, body, keys)
    .map(([one, text, more]) => [`skills/${one}/SKILL.md`, document(one, text, more)]),
  fc.tuple(name, body).map(([one, text]) => [`skills/roles/${one}.md`, document(one, text)]),
  fc.tuple(name, body).map(([one, text]) => [`skills/${one}/deep/notes.md`, text]),
  body.map((text) => ['skills/partials/shared.md', text]),
  fc.constantFrom('In.', 'Ex.').map((text) => ['skills/partials/inner.md', text]),
  fc
    .constantFrom('1.0.0', '2.0.0')
    .map((version) => ['skills/package.json', JSON.stringify({ name: 'p', version })]),
  fc
    .constantFrom({}, { lint: { rules: { 'unknown-skill': 'off' } } })
    .map((config) => ['omk.config.json', JSON.stringify(config)]),
);
const removable = ['a', 'b', 'c', 'a/deep', 'roles', 'partials', 'partials/inner.md', 'package.json'];
const edit = fc.oneof(
  { weight: 3, arbitrary: fc.tuple(fc.constant('write'), writes) },
  { weight: 2, arbitrary: fc.tuple(fc.constant('saveByRenaming'), writes) },
  fc.tuple(fc.constant('remove'), fc.tuple(fc.constantFrom(...removable))),
  fc.tuple(fc.constant('makeExecutable'), fc.tuple(name)),
  fc.tuple(fc.constant('replaceFolder'), fc.tuple(fc.constantFrom('skills', 'skills/keep'))),
);
const EDITS = {
  write: (cwd, path, text) => writeFiles(cwd, { [path]: text }),
  saveByRenaming: (cwd, path, text) => {
    writeFiles(cwd, { [`${path}~`]: text });
    renameSync(join(cwd, `${path}~`), join(cwd, path));
  },
  remove: (cwd, path) => rmSync(join(cwd, 'skills', path), { recursive: true, force: true }),
  makeExecutable: (cwd, skill) => {
    const file = join(cwd, 'skills', skill, 'deep/notes.md');
    if (existsSync(file)) chmodSync(file, 0o755);
  },
  replaceFolder: (cwd, path) => {
    cpSync(join(cwd, path), join(cwd, 'copy'), { recursive: true });
    rmSync(join(cwd, path), { recursive: true });
    renameSync(join(cwd, 'copy'), join(cwd, path));
  },
};

test('after any edits to skills, roles, partials and config, a watched build equals a clean one', async () => {
  let compared = 0;
  const bursts = fc.array(fc.array(edit, { minLength: 1, maxLength: 3 }), { minLength: 10, maxLength: 10 });
  await fc.assert(
    fc.asyncProperty(bursts, async (sequence) => {
      const cwd = tempDir(START);
      const watcher = await watch(cwd);
      for (const burst of sequence) {
        for (const [kind, args] of burst) EDITS[kind](cwd, ...args);
        if (await expectCleanBuild(cwd)) compared++;
      }
      watcher.stop();
    }),
    { seed: 20, numRuns: countCases(1, 4), endOnFailure: true },
  );
  expect(compared).toBeGreaterThan(countCases(4, 20));
});

test('an error is shown and the last bundles stay, until it is fixed', async () => {
  const cwd = tempDir(START);
  const watcher = await watch(cwd);
  const good = treeOf(join(cwd, 'dist'));
  EDITS.saveByRenaming(cwd, 'skills/partials/shared.md', '{{tool "hammer"}}');
  await vi.waitFor(() => expect(watcher.text).toContain('hammer'), PATIENCE);
  expect(treeOf(join(cwd, 'dist'))).toEqual(good);

  rmSync(join(cwd, 'dist/kimi'), { recursive: true });
  EDITS.write(cwd, 'skills/partials/shared.md', 'Fixed.');
  expect(await expectCleanBuild(cwd)).toBe(true);
});
