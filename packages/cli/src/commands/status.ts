import { stripVTControlCharacters } from 'node:util';
import colors from 'picocolors';
import { type RunStatus, readProjectStatus } from '../history/project-status.ts';
import { language, say, worded } from '../history/speech.ts';
import { padToWidth } from '../table.ts';

export function status(runId: string | undefined, options: { json?: boolean; line?: boolean }): void {
  const { root, runs } = worded(() =>
    readProjectStatus(process.cwd(), {
      runId,
      gates: !options.line,
      language: options.json ? 'en' : language,
    }),
  );
  if (options.json) console.log(JSON.stringify({ root, runs }, null, 2));
  else if (options.line) process.stdout.write(oneLine(runs));
  else console.log(runs.length > 0 ? runs.map(describe).join('\n\n') : say.status.none(root));
}

function oneLine(runs: RunStatus[]): string {
  const active = runs.filter((run) => run.status === 'active');
  const run =
    active.find(({ run_id }) => !active.some(({ caller }) => caller === run_id)) ??
    runs.find((one) => one.status === 'paused');
  return run
    ? `${run.skill}:${run.phase} ${run.status === 'active' ? `${run.iteration}/${run.max_iterations}` : run.status}\n`
    : '';
}

function describe(run: RunStatus): string {
  const { labels, ...words } = say.status;
  const done = run.todos.filter((todo) => todo.status === 'done').length;
  const tasks = run.tasks?.filter((task) => task.status !== 'skipped');
  const rows: [string, string | undefined][] = [
    [labels.task, run.task.slice(0, 200)],
    [labels.phase, words.phase(run.phase, run.iteration, run.max_iterations)],
    [labels.paused, run.reason && words.paused(run.reason, run.skill)],
    [labels.pipeline, run.pipeline.map((skill) => (skill === run.skill ? `[${skill}]` : skill)).join(' → ')],
    [labels.todos, run.todos.length > 0 ? words.todos(done, run.todos.length) : undefined],
    [labels.tasks, tasks && words.todos(tasks.filter((task) => task.status === 'done').length, tasks.length)],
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
