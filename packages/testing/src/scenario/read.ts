import type { Diagnostic } from '@omk-skills/compiler/diagnostics';
import { conform, readText, readYaml, type Yaml } from '@omk-skills/compiler/files';
import type { Scenario, ScenarioStep } from '@omk-skills/schema';
import scenarioSchema from '@omk-skills/schema/schemas/scenario.schema.json';
import { validateScenario } from '@omk-skills/schema/validators';
import type { Failure } from './failure.ts';
import { blankKeys, type Fault, faultsOf, pathFaults } from './step-rules.ts';

const FORMAT = 1;
const MAX_STEPS = 2000;
const MAX_FRAME_LINES = 8;
const PROSE_KEYS = ['description', 'user', 'say', 'omk', 'shell', 'reply', 'ask'];

export interface PlannedStep {
  step: ScenarioStep;
  at: NonNullable<Failure['at']>;
}

/** A scenario that is known to be well formed, with its repeats written out. */
export interface Plan extends Pick<Scenario, 'description' | 'files' | 'config'> {
  steps: PlannedStep[];
}

/** Undefined when the file is at fault, which `diagnostics` then explains. */
export function readScenario(file: string, diagnostics: Diagnostic[]): Plan | undefined {
  const text = readText(file, diagnostics);
  const yaml =
    text === undefined
      ? undefined
      : readYaml(file, text, diagnostics, { isText: (key) => PROSE_KEYS.includes(key) });
  if (!yaml) return undefined;
  const faults = findFaults(yaml, diagnostics);
  for (const { path, part = 'key', message, hint } of faults)
    diagnostics.push({
      file,
      ...yaml.locate(path, part),
      rule: 'scenario',
      severity: 'error',
      message,
      hint,
    });
  if (faults.length > 0) return undefined;
  const { description, files, config, steps } = yaml.value as unknown as Scenario;
  return { description, files, config, steps: writeOut(yaml, steps, ['steps']) };
}

type Located = Omit<Fault, 'hint'> & { part?: 'key' | 'value'; hint?: string };

function findFaults(yaml: Yaml, diagnostics: Diagnostic[]): Located[] {
  const { format = FORMAT } = yaml.value;
  if (format !== null && Number(format) !== FORMAT) {
    const message = `This scenario has the format ${JSON.stringify(format)}, and only ${FORMAT} is known.`;
    return [{ path: ['format'], message, hint: 'Upgrade omk-skills.' }];
  }
  delete yaml.value.format;
  const blanks = blankKeys(yaml.value.steps, ['steps']);
  if (blanks.length > 0) return blanks;
  const problems = conform(yaml, scenarioSchema, validateScenario, diagnostics);
  if (problems.length > 0) return problems;

  const { files = {}, steps } = yaml.value as unknown as Scenario;
  const faults = [
    ...Object.keys(files).flatMap((file) => [...pathFaults(file, ['files', file])]),
    ...fileClashes(Object.keys(files)),
    ...stepFaults(steps, ['steps']),
  ];
  if (countSteps(steps) > MAX_STEPS)
    faults.push({
      path: ['steps'],
      message: `With its repeats, this scenario has more than ${MAX_STEPS} steps.`,
      hint: 'Repeat less, or split it.',
    });
  return faults;
}

function fileClashes(files: string[]): Fault[] {
  return files
    .filter((file) => files.some((other) => other.startsWith(`${file}/`)))
    .map((file) => ({
      path: ['files', file],
      message: `"${file}" is given as a file, and as another file's folder.`,
      hint: 'Remove it: folders are made as they are needed.',
    }));
}

function stepFaults(steps: ScenarioStep[], path: string[]): Fault[] {
  return steps.flatMap((step, index) => [
    ...Array.from(faultsOf(step), (fault) => ({ ...fault, path: [...path, String(index), ...fault.path] })),
    ...stepFaults(step.steps ?? [], [...path, String(index), 'steps']),
  ]);
}

function countSteps(steps: ScenarioStep[]): number {
  return steps.reduce((sum, { repeat = 1, steps }) => sum + repeat * (steps ? countSteps(steps) : 1), 0);
}

function writeOut(yaml: Yaml, steps: ScenarioStep[], path: string[], outerRound?: number): PlannedStep[] {
  return steps.flatMap(({ repeat, steps: inner, ...step }, index) => {
    const here = [...path, String(index)];
    const { start, end } = yaml.span(here);
    const lines = yaml.text
      .slice(yaml.text.lastIndexOf('\n', start) + 1, end)
      .trimEnd()
      .split('\n');
    const place = { line: yaml.locate(here).line, source: lines.slice(0, MAX_FRAME_LINES).join('\n') };
    const rounds = repeat ? Array.from({ length: repeat }, (_, done) => done + 1) : [outerRound];
    return rounds.flatMap((round) => [
      ...writeOut(yaml, inner ?? [], [...here, 'steps'], round),
      { step: round ? numbered(step, round) : step, at: { ...place, round } },
    ]);
  });
}

/** A value that is nothing but `<n>` becomes a number, where the step passes values on as they are. */
function numbered(step: ScenarioStep, round: number): ScenarioStep {
  const counted = (value: unknown): string => JSON.stringify(value).replaceAll('"<n>"', String(round));
  const { with: json, state } = step;
  const typed = { ...step, ...JSON.parse(counted({ with: json, state })) };
  return JSON.parse(JSON.stringify(typed).replaceAll('<n>', String(round)));
}
