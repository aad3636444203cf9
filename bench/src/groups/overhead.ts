import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import type { Group, Row } from '../group.ts';
import { CHECKOUT, CLI } from '../measure.ts';
import type { Chat } from '../overhead/chat.ts';
import { CHAINS, planOf, RALPH, TASK_TEXT } from '../overhead/pipelines.ts';
import { installBuiltIns, play } from '../overhead/play.ts';
import { buildReleased, RELEASED } from '../released.ts';

const CHARACTERS_PER_TOKEN = 4;
/** What a further task costs is the difference between two plans, divided among the tasks that one has more. */
const TASKS = { short: 2, long: 6 };
/** The lines on how to work. The target leaves them out, since the last release had none. */
const METHOD = readFileSync(join(CHECKOUT, 'skills/core/partials/method.md'), 'utf8').trim();

export const overhead: Group = ({ dir }) => {
  const today = installBuiltIns(CLI, join(dir, 'today'));
  const released = installBuiltIns(buildReleased(), join(dir, 'released'));
  const [ralph, ...chains] = [RALPH, ...CHAINS].map((pipeline) => ({
    title: pipeline.title,
    ours: play(pipeline, 'today', today, dir),
    theirs: play(pipeline, 'released', released, dir),
  })) as [Played, ...Played[]];
  const [short, long] = [TASKS.short, TASKS.long].map((count) =>
    play(planOf(count), 'today', today, dir),
  ) as [Chat, Chat];
  const perTask = (count: (chat: Chat) => number): number =>
    (count(long) - count(short)) / (TASKS.long - TASKS.short);

  return [
    counted(`Full runs of the checks in ${ralph.title}`, ralph.ours.checkRuns, 2, ralph.theirs.checkRuns),
    counted(`Full runs of the checks in a plan of ${TASKS.long} tasks`, long.checkRuns, 2 + (TASKS.long - 1)),
    counted(`The model's commands in ${ralph.title}`, ralph.ours.commands, 3, ralph.theirs.commands),
    counted(
      "The model's commands for each further task of a plan",
      perTask(({ commands }) => commands),
      2,
    ),
    ...chains.map(({ title, ours, theirs }) =>
      counted(`The model's commands in ${title}`, ours.commands, theirs.commands, theirs.commands),
    ),
    ...[ralph, ...chains].map(({ title, ours, theirs }) => {
      const limit = countCharacters(theirs);
      return counted(`Characters that the runtime says over ${title}`, countCharacters(ours), limit, limit);
    }),
    under('Characters that the runtime says for each further task of a plan', perTask(countCharacters), 1200),
    under(
      `Tokens of the skills' names and descriptions in every conversation, at ${CHARACTERS_PER_TOKEN} characters each`,
      descriptionTokens(today),
      600,
      descriptionTokens(released),
    ),
  ];
};

interface Played {
  title: string;
  ours: Chat;
  theirs: Chat;
}

function countCharacters({ heard }: Chat): number {
  return heard.join('').replaceAll(METHOD, '').replace(TASK_TEXT, '').length;
}

const show = (count: number): string => count.toLocaleString('en', { maximumFractionDigits: 1 });

function counted(what: string, ours: number, limit: number, released?: number): Row {
  return {
    what,
    ours: show(ours),
    against: released === undefined ? '' : `\`${RELEASED}\`: ${show(released)}`,
    result: released === undefined ? '' : `${(ours / released).toFixed(2)} ×`,
    target: `at most ${show(limit)}`,
    met: ours <= limit,
  };
}

function under(what: string, ours: number, limit: number, released?: number): Row {
  return { ...counted(what, ours, limit, released), target: `under ${show(limit)}`, met: ours < limit };
}

function descriptionTokens(bundle: string): number {
  const listed = readdirSync(join(bundle, 'skills'))
    .map((name) =>
      parse(readFileSync(join(bundle, 'skills', name, 'SKILL.md'), 'utf8').split(/^---$/m)[1] ?? ''),
    )
    .filter((skill) => !skill['disable-model-invocation'])
    .map(({ name, description }) => `${name}: ${description}\n`);
  return Math.ceil(listed.join('').length / CHARACTERS_PER_TOKEN);
}
