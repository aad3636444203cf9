// Chooses among a project's scripts or targets, by their names and by what they run.
import { isTestStep, neverEnds, watchesAtTerminal, writesSources } from '../commands/behavior.ts';
import { readScripts } from '../commands/script-files.ts';
import type { ReachedStep } from '../commands/scripts.ts';
import type { Purpose, ScriptRunner } from '../commands/toolset.ts';
import { fitsAny } from '../patterns.ts';
import type { Folder } from './files.ts';
import { createCheck, createTestCheck, type FoundCheck } from './finder.ts';

export interface ScriptStyle {
  runner: ScriptRunner;
  /** What stands before a script's name: `npm run`. */
  prefix: string;
  /** What stands between the name and further arguments. Without it, none can be passed. */
  beforeArguments?: string;
  /** In order of choice. */
  testNames: string[];
}

interface Candidate {
  name: string;
  steps: ReachedStep[];
}

/** A script of a `plain` name is believed. One of an `other` name must be seen to run such a tool. */
const NAMES = {
  types: {
    plain: ['typecheck', 'type-check'],
    other: [
      'check',
      '*typecheck',
      '*type-check',
      '*types',
      'check:type',
      'types:*',
      '*tsc',
      '*check*',
      'phpstan',
      'psalm',
      'analy*e',
    ],
  },
  lint: {
    plain: ['lint', 'lint:check', 'lint:ci', 'lint-check'],
    other: ['check', '*lint', 'lint:*', '*check*', 'phpcs', 'sniff'],
  },
};

export function findScriptChecks(folder: Folder, style: ScriptStyle): FoundCheck[] {
  const { runner, prefix, testNames } = style;
  const { root, path: cwd } = folder;
  const names = [...readScripts(runner, cwd, root).keys()];
  const listCandidates = (wanted: string[]): Candidate[] =>
    [...new Set(wanted.flatMap((one) => names.filter((name) => isPlainName(name) && fitsAny(name, [one]))))]
      .map((name) => ({ name, steps: folder.listScriptSteps(name, { runner, cwd, args: [] }, root) }))
      .filter(({ steps }) => !steps.some(neverEnds));

  const [build] = listCandidates(['build']);
  const test = chooseTestScript(listCandidates(testNames));
  const chosen = [build, test].filter((one) => one !== undefined);
  const checks = build ? [createCheck('build', `${prefix} build`)] : [];
  for (const purpose of ['types', 'lint'] as const) {
    const plain = listCandidates(NAMES[purpose].plain);
    const others = listCandidates(NAMES[purpose].other).filter((one) => addsTool(one, purpose, chosen));
    const script = [...plain, ...others].find(({ steps }) => !steps.some(writesSources));
    if (script && !chosen.some(({ name }) => name === script.name)) {
      chosen.push(script);
      checks.push(createCheck(script.name, `${prefix} ${script.name}`));
    } else if (!script && plain[0]) checks.push(...keepFromWriting(plain[0], style));
  }
  return test ? [...checks, createTestCheck(test.name, `${prefix} ${test.name}`)] : checks;
}

/** The name goes into a shell command as it is. */
function isPlainName(name: string): boolean {
  return /^\w[\w:.-]*$/.test(name);
}

function chooseTestScript(candidates: Candidate[]): Candidate | undefined {
  const testing = candidates.filter(({ steps }) => steps.some(isTestStep));
  const [first] = testing;
  if (!first) return candidates[0];
  const isFit = ({ steps }: Candidate): boolean =>
    !steps.some(watchesAtTerminal) && !steps.some(writesSources);
  // `test:unit` may be only a part of `test`, so it does not replace it.
  const wholes = testing.filter((one) => one === first || !one.name.includes('unit'));
  return wholes.find(isFit) ?? first;
}

/** Whether it runs such a tool, which no chosen script runs in the same way, and neither tests nor builds. */
function addsTool({ name, steps }: Candidate, purpose: Purpose, chosen: Candidate[]): boolean {
  if (/build|gen|emit/.test(name) || steps.some(({ tool }) => tool?.purpose === 'test')) return false;
  const known = new Set(chosen.flatMap((one) => one.steps).map(({ text }) => text));
  return steps.some(({ tool, text }) => tool?.purpose === purpose && !known.has(text));
}

/** `eslint . --fix` only checks when `--no-fix` follows. */
function keepFromWriting({ name, steps }: Candidate, { prefix, beforeArguments }: ScriptStyle): FoundCheck[] {
  const [{ tool, via } = { via: [] }] = steps;
  if (steps.length > 1 || via.length > 1 || !tool?.readOnly || beforeArguments === undefined) return [];
  return [createCheck(name, `${prefix} ${name}${beforeArguments}${tool.readOnly}`)];
}
