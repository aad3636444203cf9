import { stripVTControlCharacters } from 'node:util';
import { projectStatus, type RunStatus } from '@omk-skills/runtime';
import colors from 'picocolors';

export function status(options: { json?: boolean; line?: boolean }): void {
  const { root, runs } = projectStatus(process.cwd(), { gates: !options.line });
  if (options.json) console.log(JSON.stringify({ root, runs }, null, 2));
  else if (options.line) process.stdout.write(oneLine(runs));
  else console.log(runs.length > 0 ? runs.map(describe).join('\n\n') : `No runs in ${root}.`);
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
  const done = run.todos.filter((todo) => todo.status === 'done').length;
  const rows: [string, string | undefined][] = [
    ['task', run.task.slice(0, 200)],
    ['phase', `${run.phase}, iteration ${run.iteration} of ${run.max_iterations}`],
    ['paused', run.reason && `${run.reason}; type $${run.skill} continue`],
    ['pipeline', run.pipeline.map((skill) => (skill === run.skill ? `[${skill}]` : skill)).join(' → ')],
    ['to-dos', run.todos.length > 0 ? `${done} of ${run.todos.length} done` : undefined],
    ...Object.values(run.artifacts).map((path): [string, string] => ['artifact', path]),
    ...run.next.flatMap(({ phase, open_gates }): [string, string][] => [
      ['next', open_gates.length > 0 ? `${phase}, once these are met:` : phase],
      ...open_gates.map((gate): [string, string] => ['', `- ${gate}`]),
    ]),
  ];
  const lines = rows.flatMap(([label, value]) =>
    value ? `  ${label.padEnd(9)}${stripVTControlCharacters(value).replace(/\s+/g, ' ')}` : [],
  );
  return [`${colors.bold(run.skill)}  ${run.status}  ${colors.dim(run.run_id)}`, ...lines].join('\n');
}
