import { join } from 'node:path';
import { atMost, type Group } from '../group.ts';
import { CLI, type Command, EMPTY_NODE, interleave, node, timer } from '../measure.ts';
import { Chat } from '../overhead/chat.ts';
import { RALPH } from '../overhead/pipelines.ts';
import { installBuiltIns, play } from '../overhead/play.ts';
import { commitFiles, git, makeRepository } from '../repository.ts';

const CHANGED_FILES = 100;
const FUNCTIONS_IN_FILE = 20;

/** The commands that a status bar, a pull request and CI run. */
export const commands: Group = async ({ dir, runs, clock }) => {
  const bundle = installBuiltIns(CLI, join(dir, 'installed'));
  const working = new Chat(join(bundle, 'omk.cjs'), join(dir, 'working'));
  working.user('$ralph fix the sum');
  const finished = play(RALPH, 'today', bundle, dir);
  const printing = (expected: string, cwd: string, ...args: string[]): Command => ({
    ...node(cwd, CLI, ...args),
    didWork: (stdout) => stdout.includes(expected),
  });
  const check = printing('module-0.test.js', makeBranch(join(dir, 'branch')), 'check', '--base', 'main');

  const times = await interleave(
    {
      empty: timer(node(dir, '-e', '0'), clock),
      status: timer(printing('ralph:', working.cwd, 'status', '--line'), clock),
      report: timer(printing('sum.js', finished.cwd, 'report'), clock),
      check: timer({ ...check, alsoFine: [1] }, clock),
    },
    runs * 10,
  );
  const empty: [string, number] = [EMPTY_NODE, times.empty];
  return [
    atMost(
      `\`check\` on a ${CHANGED_FILES}-file diff, with a check that takes no time`,
      times.check,
      empty,
      5,
    ),
    atMost('`status --line`, with an open run', times.status, empty, 2),
    atMost('`report` of a finished run', times.report, empty, 3),
  ];
};

/** Half of the files are tests. Each file has a changed line and a new function or test, and one test is skipped. */
function makeBranch(cwd: string): string {
  makeRepository(cwd, { 'omk.config.json': '{ "verify": "exit 0" }\n', ...writeModules(false) });
  git(cwd, 'switch', '--quiet', '--create', 'feature');
  commitFiles(cwd, writeModules(true));
  return cwd;
}

function writeModules(isChanged: boolean): Record<string, string> {
  const steps = Array.from({ length: FUNCTIONS_IN_FILE + Number(isChanged) }, (_, step) => step);
  const input = isChanged ? 'value' : 'input';
  const files: Record<string, string> = {};
  for (let index = 0; index < CHANGED_FILES / 2; index++) {
    const name = `module-${index}`;
    const functions = steps.map(
      (step) =>
        `export function add${step}(${step === 0 ? input : 'x'}) {\n  return ${step === 0 ? input : 'x'} + ${step + index};\n}\n`,
    );
    const tests = steps.map((step) => {
      const call = isChanged && index + step === 0 ? 'test.skip' : 'test';
      return `${call}('adds ${step}', () => {\n  assert.equal(unit.add${step}(1), ${step + index + 1});\n});\n`;
    });
    const imports = `import assert from 'node:assert${isChanged ? '/strict' : ''}';\nimport test from 'node:test';\nimport * as unit from '../src/${name}.js';\n`;
    files[`src/${name}.js`] = functions.join('\n');
    files[`test/${name}.test.js`] = [imports, ...tests].join('\n');
  }
  return files;
}
