import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bytesIn } from '../bytes-in.ts';
import { atMost, type Group, noSlower, underMegabytes } from '../group.ts';
import { CLI, EMPTY_NODE, interleave, node, timer } from '../measure.ts';
import { buildReleased } from '../released.ts';
import { makeRepository } from '../repository.ts';
import { writeFile } from '../skills.ts';
import { bundleOf, forgetRuns, hook, START, submit } from './hooks.ts';

const FILES = 50_000;
const EDITED = 20;
/** About 2 GB, in files both under and over the size that a snapshot stores. */
const UNTRACKED = [
  { count: 2000, bytes: 500_000 },
  { count: 200, bytes: 5_000_000 },
];

export const snapshots: Group = async ({ dir, runs }) => {
  const cwd = largeProject(join(dir, 'project'));
  const released = await measure(bundleOf(buildReleased(), join(dir, 'released'), 15), cwd, runs);
  const { start, later, stop } = await measure(bundleOf(CLI, dir, 15), cwd, runs);
  const where = `${FILES.toLocaleString('en')} files and 2 GB untracked`;
  const against = `\`git status\` + ${EMPTY_NODE}`;
  const size = bytesIn(join(cwd, '.omk'));
  return [
    atMost(`Starting the first run, ${where}`, start.hook, [against, start.status + start.empty], 8),
    noSlower(`Starting the first run, ${where}`, start.hook, released.start.hook),
    noSlower(`Starting a later run, ${where}`, later.hook, released.later.hook),
    atMost(`A held stop after an edit, ${where}`, stop.hook, [against, stop.status + stop.empty], 4),
    noSlower(`A held stop after an edit, ${where}`, stop.hook, released.stop.hook),
    underMegabytes('`.omk/` after those', size, ['untracked files', bytesIn(join(cwd, 'data'))], 50),
  ];
};

type Times = Record<'hook' | 'status' | 'empty', number>;

let edits = 0;

/** Two releases cannot take turns at the stops, since they would share one `.omk/`. */
async function measure(
  launcher: string,
  cwd: string,
  runs: number,
): Promise<Record<'start' | 'later' | 'stop', Times>> {
  const reference = {
    status: timer({ argv: ['git', 'status'], cwd }, 'wall'),
    empty: timer(node(cwd, '-e', '0'), 'wall'),
  };
  const start = {
    ...hook(launcher, cwd, submit(START)),
    before: () => forgetRuns(cwd),
    didWork: (stdout: string) => stdout.includes('Finish this'),
  };
  const later = { ...start, before: () => forgetRuns(cwd, '.omk/state') };
  const stop = {
    ...hook(launcher, cwd, {
      hook_event_name: 'Stop',
      last_assistant_message: 'Done.',
      background_tasks: [],
    }),
    before: () => writeFile(fileAt(cwd, ++edits), `export const value = -${edits};\n`),
    didWork: (stdout: string) => stdout.includes('not finished') && !stdout.includes('no diff'),
  };
  return {
    start: await interleave({ hook: timer(start, 'wall'), ...reference }, runs),
    later: await interleave({ hook: timer(later, 'wall'), ...reference }, runs),
    stop: await interleave({ hook: timer(stop, 'wall'), ...reference }, runs),
  };
}

function fileAt(cwd: string, index: number): string {
  return join(cwd, `part-${index % 50}/module-${index % 1000}/file-${index}.ts`);
}

function largeProject(cwd: string): string {
  const files = Array.from({ length: FILES }, (_, index) => [
    fileAt('', index),
    `export const value = ${index};\n`,
  ]);
  makeRepository(cwd, Object.fromEntries(files));
  // Half are changed files, and half are new ones.
  for (let index = FILES - EDITED / 2; index < FILES + EDITED / 2; index++)
    writeFile(fileAt(cwd, index), 'edited\n');
  writeFile(join(cwd, 'data/README'), 'Not in git.\n');
  for (const { count, bytes } of UNTRACKED)
    for (let index = 0; index < count; index++)
      writeFileSync(join(cwd, `data/${bytes}-${index}.bin`), randomBytes(bytes));
  return cwd;
}
