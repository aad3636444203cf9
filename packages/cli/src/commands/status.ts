import { stripVTControlCharacters } from 'node:util';
import { print } from '@omk-skills/hooks';
import { formatDuration, reportPhrases } from '@omk-skills/messages';
import { findTaskOutcome, type TaskSummary } from '@omk-skills/runs';
import colors from 'picocolors';
import { type RunStatus, readProjectStatus } from '../history/project-status.ts';
import { language, say, worded } from '../history/speech.ts';
import { padToWidth } from '../table.ts';

const MOST_TASKS = 20;

export function status(runId: string | undefined, options: { json?: boolean; line?: boolean }): void {
  const { root, runs } = worded(() =>
    readProjectStatus(process.cwd(), {
      runId,
      gates: !options.line,
      language: options.json ? 'en' : language,
    }),
  );
  if (options.json) console.log(JSON.stringify({ root, runs }, null, 2));
  else if (options.line) print(oneLine(runs));
  else
    console.log(
      runs.length > 0 ? runs.map((run) => describe(run, runs)).join('\n\n') : say.status.none(root),
    );
}

function oneLine(runs: RunStatus[]): string {
  const active = runs.filter((run) => run.status === 'active');
  const run =
    active.find(({ run_id }) => !active.some(({ caller }) => caller === run_id)) ??
    runs.find((one) => one.status === 'paused');
  if (!run) return '';
  const progress = run.status === 'active' ? `${run.iteration}/${run.max_iterations}` : run.status;
  const task = run.pass ? ` task ${run.pass.number}/${run.pass.total}` : '';
  return `${run.skill}:${run.phase} ${progress}${task}\n`;
}

function describe(run: RunStatus, all: RunStatus[]): string {
  const caller = run.pass && all.find(({ run_id }) => run_id === run.caller);
  const { labels, ...words } = say.status;
  const done = run.todos.filter((todo) => todo.status === 'done').length;
  const tasks = run.tasks?.filter((task) => task.status !== 'skipped');
  const rows: [string, string | undefined][] = [
    [labels.task, run.task.slice(0, 200)],
    [labels.phase, words.phase(run.phase, run.iteration, run.max_iterations)],
    [labels.paused, run.reason && words.paused(run.reason, (caller ?? run).skill)],
    [labels.pipeline, run.pipeline.map((skill) => (skill === run.skill ? `[${skill}]` : skill)).join(' → ')],
    [labels.todos, run.todos.length > 0 ? words.todos(done, run.todos.length) : undefined],
    [
      labels.tasks,
      tasks &&
        words.todos(tasks.filter((task) => task.status === 'done' && !task.is_reopened).length, tasks.length),
    ],
    ...pickTasks(run.tasks ?? []).map((task): [string, string] => ['', describeTask(task)]),
    ...Object.values(run.artifacts).map((path): [string, string] => [labels.artifact, path]),
    ...run.next.flatMap(({ phase, open_gates }): [string, string][] => [
      [labels.next, open_gates.length > 0 ? words.gated(phase) : phase],
      ...open_gates.map((gate): [string, string] => ['', `- ${gate}`]),
    ]),
  ];
  const lines = rows.flatMap(([label, value]) =>
    value ? `  ${padToWidth(label, 9)}${stripVTControlCharacters(value).replace(/\s+/g, ' ')}` : [],
  );
  return [`${colors.bold(run.skill)}  ${say.statuses[run.status]}  ${colors.dim(run.run_id)}`, ...lines].join(
    '\n',
  );
}

/** Of a long plan, those around the one that is being worked on. */
function pickTasks(tasks: TaskSummary[]): TaskSummary[] {
  const current = tasks.findLastIndex(({ run_id }) => run_id);
  const first = Math.min(current - MOST_TASKS / 2, tasks.length - MOST_TASKS);
  return tasks.slice(Math.max(0, first)).slice(0, MOST_TASKS);
}

function describeTask(task: TaskSummary): string {
  const { number, title, checks, seconds, tokens } = task;
  const words = reportPhrases(language);
  const facts = [
    words.tasks.statuses[findTaskOutcome(task)],
    ...checks.map(({ name, passed }) => `${name} ${words.results[passed ? 'passed' : 'failed']}`),
    ...(seconds === undefined ? [] : [formatDuration(words, seconds)]),
    ...(tokens === undefined ? [] : [say.status.tokens(tokens.toLocaleString('en'))]),
  ];
  return `${number}. ${title.slice(0, 60)}${words.colon}${facts.join(words.comma).replaceAll('**', '')}`;
}
