// In a check such as `lint && test`, a failure of one step keeps the next from running.
import { isTestStep } from '../commands/behavior.ts';
import type { ReadableFiles } from '../commands/script-files.ts';
import { type CheckCommand, listSteps } from '../commands/scripts.ts';
import type { CheckOutcome } from '../run-check.ts';

/** The last step of a failed check that proves something, unless the results show that it ran. */
export function findHiddenStep(
  check: CheckCommand,
  outcome: CheckOutcome,
  files: ReadableFiles,
): string | undefined {
  if (outcome.exitCode === 0) return undefined;
  const steps = listSteps(check, files).filter(({ program }) => program !== '');
  const index = steps.findLastIndex((step) => isTestStep(step) || step.purpose !== undefined);
  const last = steps[index];
  if (!last) return undefined;
  // A step with no joint ends a script, whose failure ends the whole.
  const blockers = steps.slice(0, index).filter(({ joint }) => joint === '&&' || joint === '');
  const hasFindings = outcome.findings.length > 0;
  const hasTests = outcome.tests.length > 0 || outcome.unnamedPasses > 0;

  // A runner may compile first, and get no further.
  if (blockers.length === 0) return isTestStep(last) && hasFindings && !hasTests ? last.text : undefined;
  const hasRun = isTestStep(last)
    ? hasTests && !blockers.some(isTestStep)
    : hasFindings && blockers.every((step) => isTestStep(step) || step.purpose === undefined);
  return hasRun ? undefined : last.text;
}
