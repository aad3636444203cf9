// Hatch and tox make an environment of their own for each task, so a tool of theirs is started through them.
import { asList, asRecord, asText, type Json } from '@omk-skills/text';
import { writesSources } from '../../commands/behavior.ts';
import type { Folder } from '../../discovery/files.ts';
import { readIni } from '../../settings/ini.ts';
import { parseToml } from '../../settings/parse.ts';
import { findTable, type Launch, readPyproject } from './environment.ts';

interface Task {
  run: string;
  commands: string[];
}

/** A name with braces or commas stands for several environments. */
const PLAIN_COMMAND = /^[\w :.-]+$/;

const tasksByFolder = new WeakMap<Folder, Record<string, Task[]>>();

/** The first task that runs the tool and changes no file. */
export function launchAsTask(folder: Folder, tool: string): Launch[] {
  const runsTool = ({ run, commands }: Task): boolean => {
    // Reading a command costs more than this look.
    if (!commands.some((command) => command.includes(tool))) return false;
    const steps = commands.flatMap(folder.readSteps);
    return (
      PLAIN_COMMAND.test(run) && steps.some(({ program }) => program === tool) && !steps.some(writesSources)
    );
  };
  const tasks = tasksByFolder.get(folder) ?? { hatch: listHatchTasks(folder), tox: listToxTasks(folder) };
  tasksByFolder.set(folder, tasks);
  return Object.entries(tasks).flatMap(([program, all]) => {
    const task = all.find(runsTool);
    return task ? [{ run: task.run, canStart: folder.isInstalled(program) }] : [];
  });
}

function readTomlFile(folder: Folder, path: string): Json | undefined {
  const text = folder.read(path);
  return text ? parseToml(text) : undefined;
}

function listHatchTasks(folder: Folder): Task[] {
  const environments = {
    ...findTable(readPyproject(folder), 'tool.hatch.envs'),
    ...findTable(readTomlFile(folder, 'hatch.toml') ?? {}, 'envs'),
  };
  return Object.entries(environments).flatMap(([name, environment]) => {
    if (name === 'hatch-test') return [{ run: 'hatch test', commands: ['pytest'] }];
    if (name === 'hatch-static-analysis') return [{ run: 'hatch fmt --check', commands: ['ruff check'] }];
    return Object.entries(asRecord(asRecord(environment).scripts)).map(([script, commands]) => ({
      run: `hatch run ${name === 'default' ? '' : `${name}:`}${script}`,
      commands: [commands].flat().map(asText),
    }));
  });
}

function listToxTasks(folder: Folder): Task[] {
  const inIni = readIni(folder.read('tox.ini') ?? '').flatMap(({ key, value }) => {
    const match = /^testenv(?::(?<name>.+))?\.commands$/.exec(key);
    return match ? [{ run: `tox -e ${match.groups?.name ?? 'py'}`, commands: [value] }] : [];
  });
  const { env_run_base, env } =
    readTomlFile(folder, 'tox.toml') ?? findTable(readPyproject(folder), 'tool.tox') ?? {};
  const inToml = Object.entries({ py: env_run_base, ...asRecord(env) }).map(([name, environment]) => ({
    run: `tox -e ${name}`,
    commands: asList(asRecord(environment).commands).map((words) => asList(words).map(asText).join(' ')),
  }));
  return [...inIni, ...inToml];
}
