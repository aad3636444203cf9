import { join } from 'node:path';
import { TOOLS_PATH } from '../../../../tests/support/tools.ts';
import { runCheck } from '../../src/run-check.ts';
import { projectOf } from '../project.ts';

export { requireTool } from '../../../../tests/support/tools.ts';

const { NODE_OPTIONS, NODE_ENV, ...inherited } = process.env;
const ENV = Object.fromEntries(Object.entries(inherited).filter(([name]) => !name.startsWith('VITEST')));

/** Makes a project, and gives a function that really runs a command in it. */
export function makeProject(files) {
  const { dir } = projectOf(files);
  const logs = projectOf({}).dir;
  const run = async (command, { only = [], env = {}, ...more } = {}) => {
    const check = { name: 'test', run: command, cwd: '.', timeout_seconds: 110, ...more };
    const outcome = await runCheck(check, dir, join(logs, 'log'), { ...ENV, PATH: TOOLS_PATH, ...env }, only);
    return {
      ...outcome,
      outcomes: Object.fromEntries(outcome.tests.map(({ id, outcome }) => [id, outcome])),
      ran: outcome.tests.filter(({ outcome }) => outcome !== 'skipped').map(({ id }) => id),
      files: [...new Set(outcome.tests.map(({ file }) => file))].sort(),
      places: outcome.findings.map(({ file, line, rule }) => `${file}:${line} ${rule}`),
    };
  };
  return Object.assign(run, { dir });
}
