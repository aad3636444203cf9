import { isAbsolute, normalize } from 'node:path';
import type { ScenarioStep } from '@omk-skills/schema';

type Key = keyof ScenarioStep;

export interface Fault {
  /** From the step. */
  path: string[];
  message: string;
  hint: string;
}

const ACTIONS: Key[] = [
  'user',
  'say',
  'omk',
  'shell',
  'write',
  'delegate',
  'ask',
  'conversation',
  'interrupt',
  'age-checks',
  'steps',
];
/** Keys that mean something only beside one of some others. */
const GOES_WITH: Partial<Record<Key, Key[]>> = {
  held: ['say'],
  with: ['omk'],
  refused: ['omk'],
  fails: ['shell', 'omk'],
  write: ['text'],
  text: ['write'],
  delegate: ['reply'],
  reply: ['delegate'],
  ask: ['answer'],
  options: ['ask'],
  answer: ['ask'],
  steps: ['repeat'],
  repeat: ACTIONS,
  of: ['state'],
};

/** What a schema cannot say clearly: which keys belong together. */
export function* faultsOf(step: ScenarioStep): Generator<Fault> {
  const [first, second] = Object.keys(step).filter((key) => ACTIONS.includes(key as Key));
  if (second)
    yield {
      path: [second],
      message: `A step does one thing, and this has both \`${first}\` and \`${second}\`.`,
      hint: `Put \`- \` before \`${second}\`, to make it a step of its own.`,
    };
  for (const [key, partners] of Object.entries(GOES_WITH))
    if (key in step && !partners.some((partner) => partner in step))
      yield {
        path: [key],
        message: `\`${key}\` needs ${partners.map((partner) => `\`${partner}\``).join(' or ')} in the same step.`,
        hint: 'The keys of one step stand under one `-`.',
      };
  if (step.refused && step.fails)
    yield { path: ['fails'], message: 'A command is refused or it fails, not both.', hint: 'Keep one.' };
  if (step.write) yield* pathFaults(step.write, ['write']);
  for (const file of Object.keys(step.files ?? {})) yield* pathFaults(file, ['files', file]);
}

export function* pathFaults(file: string, path: string[]): Generator<Fault> {
  if (isAbsolute(file) || /^\.\.?(?:[/\\]|$)|[/\\]$/.test(normalize(file)))
    yield {
      path,
      message: `"${file}" is not a file inside the project.`,
      hint: "Give its path from the project's root.",
    };
}

/** Elsewhere a key with nothing after it is dropped. Here that would drop a check, and the scenario would pass. */
export function blankKeys(steps: unknown, path: string[]): Fault[] {
  return [steps].flat().flatMap((step, index) =>
    Object.entries(typeof step === 'object' && step ? step : {}).flatMap(([key, value]) => {
      const here = [...path, String(index), key];
      if (value !== null) return key === 'steps' ? blankKeys(value, here) : [];
      const hint = 'Give it one, or remove it. Put text that starts with `#` in quotes.';
      return [{ path: here, message: `\`${key}\` has no value.`, hint }];
    }),
  );
}
