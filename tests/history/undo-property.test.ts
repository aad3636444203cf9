import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { applyUndo, planUndo } from '@omk-skills/history';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { git, project } from '../runtime/support/bed.ts';
import { CLI, tempDir } from '../support/cli.ts';
import { countCases } from '../support/full.ts';
import { snapshot } from '../support/snapshot.ts';
import { filesOf, looping } from './support.ts';

const SEED = Number(process.env.OMK_TEST_SEED ?? 14);

// Few names, so that files, folders and links take each other's places.
const path = fc
  .array(fc.constantFrom('a', 'b', '-c d', '文\n"e"'), { minLength: 1, maxLength: 3 })
  .map((names) => names.join('/'));
const bytes = fc.oneof(fc.uint8Array(), fc.constantFrom('', 'same\n', '\ufeffdos\r\n', 'mixed\r\nends\n'));
const write = fc.record({ kind: fc.constant('write'), path, bytes });
const change = fc.oneof(
  write,
  fc.record({ kind: fc.constantFrom('edit', 'delete', 'chmod'), which: fc.nat(), bytes }),
  fc.record({ kind: fc.constantFrom('rename', 'link'), which: fc.nat(), path }),
);
const gitStep = fc.record({ kind: fc.constantFrom('add', 'commit') });
const changes = (minLength: number) =>
  fc.array(fc.oneof({ arbitrary: change, weight: 6 }, gitStep), { minLength, maxLength: 12 });
const story = fc.record({
  withGit: fc.constantFrom(true, true, true, false),
  committed: fc.array(write, { minLength: 4, maxLength: 8 }),
  uncommitted: changes(0),
  work: changes(4),
});

/** Clears the way to a path, as `rm -rf` and `mkdir -p` would. */
function makeRoom(root: string, path: string) {
  const names = path.split('/');
  for (let depth = 1; depth <= names.length; depth++) {
    const at = join(root, ...names.slice(0, depth));
    if (depth === names.length || !lstatSync(at, { throwIfNoEntry: false })?.isDirectory())
      rmSync(at, { recursive: true, force: true });
    if (depth < names.length) mkdirSync(at, { recursive: true });
  }
  return join(root, path);
}

function perform(root: string, step) {
  const existing = Object.keys(filesOf(root)).map((one) => one.replace(/\/$/, ''));
  const chosen = join(root, existing[step.which % existing.length] ?? 'none');
  const stats = lstatSync(chosen, { throwIfNoEntry: false });
  if (step.kind === 'write') writeFileSync(makeRoom(root, step.path), step.bytes);
  if (step.kind === 'link') symlinkSync(`to-${step.which}`, makeRoom(root, step.path));
  if (step.kind === 'edit' && stats?.isFile()) writeFileSync(chosen, step.bytes);
  if (step.kind === 'chmod' && stats?.isFile())
    chmodSync(chosen, stats.mode & 0o100 ? stats.mode & ~0o111 : stats.mode | ((stats.mode & 0o444) >> 2));
  if (step.kind === 'delete') rmSync(chosen, { recursive: true, force: true });
  if (step.kind === 'rename' && stats) {
    renameSync(chosen, join(root, 'moving'));
    renameSync(join(root, 'moving'), makeRoom(root, step.path));
  }
  if (['add', 'commit'].includes(step.kind) && existsSync(join(root, '.git'))) {
    git(root, 'add', '-A');
    if (step.kind === 'commit') git(root, 'commit', '-q', '--allow-empty', '-m', 'x');
  }
  // No snapshot has an empty folder.
  for (const folder of existing.map((one) => join(root, one)).reverse())
    if (isFolder(root, folder) && readdirSync(folder).length === 0) rmdirSync(folder);
}

function isFolder(root: string, at: string): boolean {
  return (
    at === root || (isFolder(root, dirname(at)) && lstatSync(at, { throwIfNoEntry: false })?.isDirectory())
  );
}

function played({ withGit, committed, uncommitted, work }) {
  const root = project({}, { withGit });
  for (const step of [...committed, { kind: 'commit' }, ...uncommitted]) perform(root, step);
  const before = filesOf(root);
  const chat = looping(root);
  for (const step of work) perform(root, step);
  chat.type('$cancel');
  return { root, before, after: filesOf(root), repository: () => withGit && snapshot(join(root, '.git')) };
}

function undo(root: string, id?: string) {
  const plan = planUndo(root, id);
  const undone = applyUndo(plan);
  expect([...plan.left, ...undone.left]).toEqual([]);
  return undone.id;
}

test('undo restores the tree exactly, leaves the repository alone, and can be undone', () => {
  fc.assert(
    fc.property(story, (steps) => {
      const { root, before, after, repository } = played(steps);
      const untouched = repository();
      const id = undo(root);
      expect(filesOf(root)).toEqual(before);
      expect(undo(root)).toBeUndefined();
      if (id) undo(root, id);
      expect(filesOf(root)).toEqual(after);
      expect(repository()).toEqual(untouched);
    }),
    { seed: SEED, numRuns: countCases(8, 25), endOnFailure: true },
  );
});

/** Kills its process just before the nth change to the disk, counted from the first that an undo makes. */
const KILLER = `
  const fs = require('node:fs');
  let count = 0;
  for (const name of ['mkdir', 'writeFile', 'copyFile', 'chmod', 'symlink', 'rename', 'unlink', 'rmdir', 'rm']) {
    const real = fs[name + 'Sync'];
    fs[name + 'Sync'] = (...args) => {
      if ((count > 0 || String(args[0]).includes('undos')) && ++count == process.env.KILL_AT)
        process.kill(process.pid, 'SIGKILL');
      return real(...args);
    };
  }
  require('node:module').syncBuiltinESMExports();
  process.on('exit', () => fs.writeSync(2, String(count)));`;

test('an undo that is killed loses nothing: it can be finished, or taken back', () => {
  const killer = join(tempDir({ 'killer.cjs': KILLER }), 'killer.cjs');
  const run = (root: string, at: number) =>
    spawnSync(process.execPath, ['-r', killer, CLI, 'undo', '--yes'], {
      cwd: root,
      env: { PATH: process.env.PATH, KILL_AT: String(at) },
      encoding: 'utf8',
    });
  const idIn = (stdout: string) => /undo-[0-9a-f]+/.exec(stdout)?.[0];
  const filesOnly = (tree) => Object.entries(tree).filter(([name]) => !name.endsWith('/'));
  const halfway = { finished: 0, takenBack: 0 };

  fc.assert(
    fc.property(story, fc.noBias(fc.nat(99)), (steps, percent) => {
      const { root, before, after } = played(steps);
      const whole = run(root, 0);
      fc.pre(idIn(whole.stdout) !== undefined);
      undo(root, idIn(whole.stdout));

      for (const way of ['finished', 'takenBack']) {
        rmSync(join(root, '.omk/undos'), { recursive: true });
        const killed = run(root, 1 + Math.floor((Number(whole.stderr) * percent) / 100));
        expect(killed.signal).toBe('SIGKILL');
        const now = filesOf(root);
        for (const [name, state] of filesOnly(now)) expect([before[name], after[name]]).toContain(state);
        const differs = (tree) => JSON.stringify(tree) !== JSON.stringify(now);
        if (differs(before) && differs(after)) halfway[way]++;

        const ids = [idIn(killed.stdout)];
        if (way === 'finished') {
          ids.unshift(undo(root));
          expect(filesOf(root)).toEqual(before);
        }
        for (const id of ids) if (id) undo(root, id);
        expect(filesOf(root)).toEqual(after);
      }
    }),
    { seed: SEED, numRuns: countCases(4, 12), endOnFailure: true },
  );
  expect(Math.min(halfway.finished, halfway.takenBack)).toBeGreaterThan(countCases(0, 2));
});
