import type { ScenarioStep } from '@omk-skills/schema';
import stateSchema from '@omk-skills/schema/schemas/state.schema.json';
import { isMapping } from '@omk-skills/text';
import { stringify } from 'yaml';
import { Mismatch } from './failure.ts';
import type { Project } from './project.ts';

type Texts = boolean | string | string[] | undefined;

/** Line breaks and indentation differ between harnesses, and between YAML's ways of writing text. */
const flattened = (text: string): string => text.replace(/\s+/g, ' ').trim();
const holds = (text: string, part: string): boolean => flattened(text).includes(flattened(part));
const listed = (texts: Texts): string[] => (typeof texts === 'boolean' ? [] : [texts ?? []].flat());

export function expectTexts(found: string, wanted: Texts, project: Project, complaint: string): void {
  const missing = listed(wanted)
    .map((text) => project.expand(text))
    .filter((text) => !holds(found, text));
  if (missing.length > 0) throw new Mismatch(complaint, missing.join('\n'), found);
}

/** Throws at the first of the step's expectations that does not hold. */
export function checkExpectations(step: ScenarioStep, told: string, project: Project): void {
  expectTexts(told, step.told, project, 'The model was not told this.');
  for (const text of listed(step['not-told']).map((one) => project.expand(one))) {
    if (!holds(told, text)) continue;
    const lines = told.split('\n').filter((line) => holds(line, text));
    throw new Mismatch('The model was told this.', `nothing that holds: ${text}`, lines.join('\n') || told);
  }
  if (step.state !== undefined) checkState(step.state, project.latestRun(step.of), step.of);
  for (const [name, wanted] of Object.entries(step.files ?? {})) {
    const path = project.locate(name);
    const text = project.read(path);
    if (text === undefined && wanted !== false) throw new Error(`There is no file ${path}.`);
    if (text !== undefined && wanted === false) throw new Error(`${path} exists.`);
    expectTexts(text ?? '', wanted, project, `${path} does not contain this.`);
  }
}

function checkState(wanted: object | boolean, run: object | undefined, skill: string | undefined): void {
  const subject = skill ? `run of ${skill}` : 'run';
  if (!run) {
    if (wanted === false) return;
    throw new Error(`There is no ${subject}.`);
  }
  if (wanted === true) return;
  if (wanted === false)
    throw new Mismatch(
      `There is a ${subject}.`,
      'no run',
      stringify(pickPart(run, { skill: '', phase: '' })),
    );
  // `null` stands for "not set", which a misspelt key would always be.
  const unknown = Object.keys(wanted).find((key) => !(key in run || key in stateSchema.properties));
  if (unknown) throw new Error(`A run has no \`${unknown}\`. What a skill saves is under \`fields\`.`);
  const [expected, found] = [wanted, pickPart(run, wanted)].map((value) => stringify(value));
  if (expected !== found) throw new Mismatch("The run's state differs.", expected ?? '', found ?? '');
}

/** As much of `value` as `shape` speaks of. A list keeps its length. */
function pickPart(value: unknown, shape: unknown): unknown {
  if (Array.isArray(value))
    return Array.isArray(shape) ? value.map((item, index) => pickPart(item, shape[index])) : value;
  if (!isMapping(value) || !isMapping(shape) || Object.keys(shape).length === 0) return value ?? null;
  return Object.fromEntries(Object.entries(shape).map(([key, inner]) => [key, pickPart(value[key], inner)]));
}
