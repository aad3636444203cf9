// A suppression or a setting weakens nothing when no check runs its tool.
import { posix } from 'node:path';
import type { ReadableFiles } from '../commands/script-files.ts';
import { type CheckCommand, findScriptCall, listSteps, type ReachedStep } from '../commands/scripts.ts';
import type { Usage } from './rules.ts';

export type UsageTest = (usage: Usage) => boolean;

/** A config that names one of these may run any tool through it. */
const FURTHER_RUNNERS = ['pre-commit run', 'make ', 'scripts/'];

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
    return (
      steps.some((step) => mayRun(step, tools ?? [], sides)) ||
      (setting !== undefined && isSwitchedOn(setting))
    );
  };
  const answers = new Map<Usage, boolean>();
  return (usage) => {
    answers.set(usage, answers.get(usage) ?? decide(usage));
    return answers.get(usage) as boolean;
  };
}

function mayRun(step: ReachedStep, names: string[], sides: ReadableFiles[]): boolean {
  if (step.program === '') return false;
  // A script of the project's that cannot be read may hold anything, thresholds too.
  if (!step.tool) return names.length > 0 || findScriptCall(step, step.cwd) !== undefined;
  if (names.includes(step.program)) return true;
  const { runsOthers } = step.tool;
  if (!runsOthers || names.length === 0) return false;
  const signs = [...names.map((name) => name.split(' ')[0] as string), ...FURTHER_RUNNERS];
  return sides.some((side) => {
    const config = runsOthers.map((file) => side.read(posix.join(step.cwd, file))).find(Boolean);
    return config === undefined || signs.some((sign) => config.includes(sign));
  });
}
