// A suppression or a setting weakens nothing when no check runs its tool.
import { posix } from 'node:path';
import type { ReadableFiles } from '../commands/script-files.ts';
import { type CheckCommand, findScriptCall, listSteps, type ReachedStep } from '../commands/scripts.ts';
import { TOOLS } from '../commands/steps.ts';
import type { Usage } from './rules.ts';

export type UsageTest = (usage: Usage) => boolean;

export function createUsageTest(checks: CheckCommand[], sides: ReadableFiles[]): UsageTest {
  const steps = sides.flatMap((files) => checks.flatMap((check) => listSteps(check, files)));
  const folders = new Set(['.', ...steps.map(({ cwd }) => cwd)]);
  const isSwitchedOn = ({ words, files }: NonNullable<Usage['setting']>): boolean => {
    const paths = [...folders].flatMap((folder) => files.map((file) => posix.join(folder, file)));
    const texts = sides.flatMap((side) => paths.map((path) => side.read(path) ?? ''));
    return [...steps.map(({ text }) => text), ...texts].some((text) =>
      words.some((word) => text.includes(word)),
    );
  };
  const decide = ({ tools, setting }: Usage): boolean => {
    // With no checks yet, any may still join.
    if (checks.length === 0 || (!tools && !setting)) return true;
    return steps.some((step) => mayRun(step, tools)) || (setting !== undefined && isSwitchedOn(setting));
  };
  const answers = new Map<Usage, boolean>();
  return (usage) => {
    answers.set(usage, answers.get(usage) ?? decide(usage));
    return answers.get(usage) as boolean;
  };
}

function mayRun(step: ReachedStep, names: string[] = []): boolean {
  if (step.tool) return names.includes(step.program) || (step.tool.runsOthers === true && names.length > 0);
  if (step.program === '') return false;
  // A script of the project's that cannot be read may hold anything, thresholds too.
  if (findScriptCall(step, step.cwd)) return true;
  return TOOLS.some(({ commands }) => names.includes(commands[0] as string));
}
