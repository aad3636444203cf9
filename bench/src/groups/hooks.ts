import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { atMost, type Group, noSlower } from '../group.ts';
import { CLI, type Command, EMPTY_NODE, homeFor, interleave, node, run, timer } from '../measure.ts';
import { installBuiltIns } from '../overhead/play.ts';
import { buildReleased } from '../released.ts';
import { makeRepository } from '../repository.ts';
import { writeFile, writeSkills } from '../skills.ts';

const HARNESS = 'claude-code';
const LOOP = `---
name: loop-on
description: Use when a task must be finished.
workflow: { start: working, phases: { working: { next: [complete] }, complete: { final: true, requires: [checks-pass] } } }
---
Finish this: {{ARGUMENTS}}
`;
const ORDINARY = 'Why does the login test fail when the cache is cold? Look at the session code and tell me.';
export const START = '$loop-on fix the login test';
const PASTE =
  'The log says:\n\n```\nError: $HOME is not set\n```\n\nIt came after "the last deploy", I think.\n';

const SMALL_PROJECT = {
  'package.json': '{ "scripts": { "test": "node --test", "lint": "eslint ." } }\n',
  'login.js': 'export const login = () => true;\n',
};

export const hooks: Group = async ({ dir, runs, clock }) => {
  const [few, many] = [bundleOf(CLI, dir, 15), bundleOf(CLI, dir, 2000)];
  const releasedFew = bundleOf(buildReleased(), join(dir, 'released'), 15);
  const builtIn = join(installBuiltIns(CLI, join(dir, 'built-in')), 'omk.cjs');
  const releasedBuiltIn = join(installBuiltIns(buildReleased(), join(dir, 'released-built-in')), 'omk.cjs');
  let projects = 0;
  const project = (files = {}): string => makeRepository(join(dir, `project-${++projects}`), files);
  const silent = (launcher: string, fields: object): Command => ({
    ...hook(launcher, project(), fields),
    didWork: (stdout) => stdout.trim() === '',
  });
  const starting = (prompt: string, finished = 0, launcher = few, cwd = project()): Command => ({
    ...hook(launcher, cwd, submit(prompt)),
    before: withFinishedRuns(launcher, cwd, finished),
    didWork: () => existsSync(join(cwd, '.omk/state/conversations/bench.json')),
  });
  const startingRalph = (launcher: string): Command =>
    starting('$ralph fix the login test', 0, launcher, project(SMALL_PROJECT));
  const long = (kilobytes: number): string =>
    `${START}\n\n${PASTE.repeat((kilobytes * 1000) / PASTE.length)}`;

  const times = await interleave(
    {
      empty: timer(node(dir, '-e', '0'), clock),
      few: timer(silent(few, submit(ORDINARY)), clock),
      releasedFew: timer(silent(releasedFew, submit(ORDINARY)), clock),
      many: timer(silent(many, submit(ORDINARY)), clock),
      stop: timer(
        silent(few, { hook_event_name: 'Stop', stop_hook_active: false, last_assistant_message: 'Done.' }),
        clock,
      ),
      start: timer(starting(START), clock),
      releasedStart: timer(starting(START, 0, releasedFew), clock),
      ralph: timer(startingRalph(builtIn), clock),
      releasedRalph: timer(startingRalph(releasedBuiltIn), clock),
    },
    runs * 10,
  );
  const growth = await interleave(
    {
      short: timer(starting(long(20)), clock),
      long: timer(starting(long(200)), clock),
      young: timer(starting(START, 100), clock),
      old: timer(starting(START, 1000), clock),
    },
    runs,
  );
  const empty: [string, number] = [EMPTY_NODE, times.empty];
  const ralph = 'A hook that starts `ralph` in a small project';
  return [
    atMost('An idle hook: a prompt, 15 skills', times.few, empty, 1.1),
    noSlower('An idle hook: a prompt, 15 skills', times.few, times.releasedFew),
    atMost('An idle hook: a prompt, 2,000 skills', times.many, empty, 1.1),
    atMost('An idle hook: a stop', times.stop, empty, 1.1),
    atMost('A hook that starts a run', times.start, empty, 3),
    noSlower('A hook that starts a run', times.start, times.releasedStart),
    atMost(ralph, times.ralph, empty, 3),
    noSlower(ralph, times.ralph, times.releasedRalph),
    atMost('Ten times the prompt: starting a run with 200 KB', growth.long, ['20 KB', growth.short], 11),
    atMost(
      'Ten times the finished runs: starting a run after 1,000',
      growth.old,
      ['100 runs', growth.young],
      11,
    ),
  ];
};

/** Returns the path of the bundle's omk.cjs. */
export function bundleOf(cli: string, dir: string, count: number): string {
  const cwd = join(dir, `skills-${count}`);
  writeSkills(join(cwd, 'skills'), count - 2);
  writeFile(
    join(cwd, 'skills/cancel/SKILL.md'),
    '---\nname: cancel\ndescription: Use to stop.\n---\nStop.\n',
  );
  writeFile(join(cwd, 'skills/loop-on/SKILL.md'), LOOP);
  run(node(cwd, cli, 'build', '--harness', HARNESS));
  return join(cwd, 'dist', HARNESS, 'omk.cjs');
}

export const submit = (prompt: string): object => ({ hook_event_name: 'UserPromptSubmit', prompt });

export function hook(launcher: string, cwd: string, fields: object): Command {
  return { ...node(cwd, launcher, 'hook'), input: JSON.stringify({ session_id: 'bench', cwd, ...fields }) };
}

export function forgetRuns(cwd: string, folder = '.omk'): void {
  rmSync(join(cwd, folder), { recursive: true, force: true });
  forgetConversations(cwd);
}

/** The compiled code stays, as it does for a user. */
function forgetConversations(cwd: string): void {
  for (const folder of ['active', 'hooks'])
    rmSync(join(homeFor(cwd), '.local/state/omk-skills', folder), { recursive: true, force: true });
}

/** Fills the project with copies of one cancelled run, and returns what removes all that is added later. */
function withFinishedRuns(launcher: string, cwd: string, count: number): () => void {
  const omk = join(cwd, '.omk');
  if (count === 0) return () => forgetRuns(cwd);
  for (const prompt of [START, '$cancel'])
    run(hook(launcher, cwd, { ...submit(prompt), session_id: 'earlier' }));
  const runs = join(omk, 'state/runs');
  const id = basename(readdirSync(runs).find((name) => name.endsWith('.json')) ?? '', '.json');
  const text = readFileSync(join(runs, `${id}.json`), 'utf8');
  if (!text.includes('"cancelled"'))
    throw new Error('The run that stands for a finished one was not cancelled.');
  for (let copy = 1; copy < count; copy++)
    writeFile(join(runs, `${id}-${copy}.json`), text.replaceAll(id, `${id}-${copy}`));

  const listing = (): string[] => readdirSync(omk, { recursive: true, encoding: 'utf8' });
  const kept = new Set(listing());
  return () => {
    forgetConversations(cwd);
    for (const path of listing())
      if (!kept.has(path)) rmSync(join(omk, path), { recursive: true, force: true });
  };
}
