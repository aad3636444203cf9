// Interleaves the run's edits, the user's between turns, pulls, a second run and `git gc`.

import { rmSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { git, talk } from '../runtime/support/bed.ts';
import { writeFiles } from '../support/cli.ts';
import { countCases } from '../support/full.ts';
import { FILES, filesOf, looping, read, SKIPPED, TEST, team, tryToFinish, undoNow } from './support.ts';

const SEED = Number(process.env.OMK_TEST_SEED ?? 21);
const RUNS = Number(process.env.OMK_TEST_RUNS ?? countCases(3, 8));
const NAMES = ['a.txt', 'b.txt', 'c.txt', 'new.txt'];
const PADDING = '.\n'.repeat(8);

const path = fc.constantFrom(...NAMES);
const step = fc.oneof(
  fc.record({
    kind: fc.constantFrom('run edits', 'run edits', 'user edits', 'second run edits', 'pull', 'user pulls'),
    path,
  }),
  fc.record({ kind: fc.constantFrom('skip', 'commit', 'amend', 'gc', 'gc without reflog') }),
);

/** Each edit adds a line that says who made it. The teammate's go to the top, so that git can merge them. */
function openStage() {
  const files = {
    ...FILES,
    'a.test.js': TEST,
    ...Object.fromEntries(NAMES.slice(0, 3).map((name) => [name, PADDING])),
  };
  const { root, theirs, push } = team(files);
  const chat = looping(root);
  const stage = { root, chat, others: [] as string[], hasSkipped: false };
  let count = 0;
  let hasOwnCommit = false;
  const append = (path: string, who: string) => {
    const line = `${who} ${count++}\n`;
    writeFiles(root, { [path]: (read(root, path) ?? '') + line });
    if (who !== 'run') stage.others.push(line);
  };
  const betweenTurns = async (work: () => void) => {
    await chat.omk('wait');
    chat.stop();
    work();
    chat.type('the second way');
  };
  const pull = (wanted: string) => {
    const path = wanted === 'new.txt' ? 'theirs.txt' : wanted;
    const line = `teammate ${count++}\n`;
    push({ [path]: line + (read(theirs, path) ?? '') });
    git(root, 'pull', '-q', '--rebase', '--autostash');
    stage.others.push(line);
  };
  const commitAll = (...flags: string[]) => {
    git(root, 'add', '-A');
    git(root, 'commit', '-q', '--allow-empty', '-m', `commit ${count++}`, ...flags);
    hasOwnCommit = true;
  };
  const actions = {
    'run edits': (path) => append(path, 'run'),
    'user edits': (path) => betweenTurns(() => append(path, 'user')),
    'second run edits': (path) => {
      const second = talk(root, `B${count}`);
      second.type(`$loop task ${count}`);
      append(path, 'second');
      second.type('$cancel');
    },
    pull,
    'user pulls': (path) => betweenTurns(() => pull(path)),
    skip: () => {
      writeFiles(root, { 'a.test.js': SKIPPED });
      stage.hasSkipped = true;
    },
    commit: () => commitAll(),
    amend: () => commitAll(...(hasOwnCommit ? ['--amend'] : [])),
    gc: () => git(root, 'gc', '-q', '--prune=now'),
    'gc without reflog': () => {
      rmSync(join(root, '.git/logs'), { recursive: true, force: true });
      git(root, 'gc', '-q', '--prune=now');
    },
  };
  return { stage, actions };
}

test("undo never loses a byte that was not the run's, and no skipped test completes", {
  timeout: RUNS * 40_000,
}, async () => {
  const seen = { skips: 0, undone: 0, others: 0 };
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 10 }), async (steps) => {
      const { stage, actions } = openStage();
      const { root, chat } = stage;
      for (const { kind, path } of steps) await actions[kind](path);
      const obstacle = await tryToFinish({ ...chat, run: () => ({}) });
      expect(obstacle.includes('a test is skipped'), obstacle).toBe(stage.hasSkipped);
      chat.type('$cancel');

      const left = undoNow(root, chat.id);
      const texts = Object.keys(filesOf(root))
        .filter((path) => path.endsWith('.txt'))
        .map((path) => [path, read(root, path)]);
      const all = texts.map(([, text]) => text).join('');
      for (const line of stage.others) expect(all).toContain(line);
      // What is left of the run's work is named.
      for (const [path, text] of texts) if (/^run /m.test(text)) expect(left).toHaveProperty([path]);
      seen.skips += Number(stage.hasSkipped);
      seen.others += stage.others.length;
      seen.undone += steps.filter(({ kind, path }) => kind === 'run edits' && !left[path]).length;
    }),
    { seed: SEED, numRuns: RUNS, endOnFailure: true },
  );
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(0);
});
