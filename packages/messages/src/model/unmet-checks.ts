import type { CheckResult, Doubt } from '@omk-skills/schema';
import {
  awaitedRoles,
  type CheckState,
  getMachine,
  type MissingMeasure,
  NO_CHECKS,
} from '@omk-skills/workflow';
import { fileList, shownPath } from '../lists.ts';
import type { RunMessageContext } from './context.ts';
import { describeFlag } from './doubts.ts';

const MOST_FLAGS = 10;

export const HOW_TO_IGNORE =
  'If a program writes such a file and it is no part of the work, add it to .gitignore.';

export function askForWaiver({ command }: RunMessageContext, name: string): string {
  return `Only the user can waive that, by replying "waive ${shownPath(name)}": run ${command('wait')}, ask them, and end your turn`;
}

export function noChecksFound(context: RunMessageContext): string {
  return `No checks were found, so nothing proves the work. Tests that you add to the project join the run at ${context.command('verify')}. Without any: ${askForWaiver(context, NO_CHECKS)}. (\`verify\` in omk.config.json names a project's checks.)`;
}

export function checksNotPassing(context: RunMessageContext, checks: CheckState[]): string {
  const ignore = checks.some((check) => check.state === 'stale' && check.files.length > 0)
    ? ` ${HOW_TO_IGNORE}`
    : '';
  return `Checks: ${checks.map((check) => describeCheck(context, check)).join('; ')}.${ignore} Run: ${context.command('verify')}`;
}

function describeCheck(context: RunMessageContext, check: CheckState): string {
  const name = `"${check.name}"`;
  if (check.state === 'stale') return `${name} is stale, because ${explainStaleness(check)}`;
  if (check.state !== 'failed') return `${name} has not been run`;
  const { result, history } = check;
  if (result.cause?.startsWith('sandbox'))
    return `${name} could not work in the sandbox (${result.log}). If it cannot be run outside: ${askForWaiver(context, check.name)}`;
  const failed = `${name} ${result.timed_out ? 'timed out' : 'failed'} (${result.log})`;
  if (history === 'regressed') return `${failed}, though it passed earlier in this run, so the work broke it`;
  return history === 'old'
    ? `${failed}, as it did before the work began. If fixing it is no part of the task: ${askForWaiver(context, check.name)}`
    : failed;
}

function explainStaleness({ files, inputs, expiredAfter }: Extract<CheckState, { state: 'stale' }>): string {
  if (expiredAfter) return `its result is more than ${expiredAfter} minutes old`;
  if (inputs) return `what it was given has changed (${fileList(inputs)})`;
  return files.length > 0
    ? `a file changed after it passed (${fileList(files)})`
    : 'the files cannot be compared with those that it passed on';
}

export function notMeasured(
  context: RunMessageContext,
  { field, isBaseline, check, name, state }: MissingMeasure,
): string {
  const verify = context.command('verify');
  if (isBaseline)
    return `\`${field}\` has no value, because "${check}" has not measured it on the files as the run found them. Set your changes aside if you have made any, and run: ${verify}`;
  const cause =
    state.state === 'stale'
      ? `is stale: ${explainStaleness(state)}`
      : state.state === 'not-run'
        ? 'has not been run'
        : `wrote no \`${name}\` to OMK_OUTPUT`;
  return `\`${field}\` has no value, because "${check}" ${cause}. Run: ${verify}`;
}

export function noNewFailure(context: RunMessageContext, checks: CheckState[]): string {
  const each = checks.map((check) => {
    if (check.state === 'stale')
      return `"${check.name}" is stale (${fileList(check.files) || explainStaleness(check)})`;
    if (check.state === 'failed') return `"${check.name}" ${whyItDoesNotCount(check.result)}`;
    return `"${check.name}" ${check.state === 'passed' ? 'passes' : 'has not been run'}`;
  });
  return `A check that passed earlier in this run has to fail now: ${each.join('; ') || 'there is no check'}. Run: ${context.command('verify')}`;
}

function whyItDoesNotCount({ timed_out, cause }: CheckResult): string {
  return timed_out ? 'timed out' : cause ? 'could not be run' : 'has never passed in this run';
}

export function checksWeakened(context: RunMessageContext, flags: Doubt[]): string {
  const [reviewer] = awaitedRoles(getMachine(context.run.definition), 'verdict');
  const more = flags.length > MOST_FLAGS ? `; and ${flags.length - MOST_FLAGS} more` : '';
  const byReviewer = reviewer ? `the ${reviewer}'s approval has to name that file. Failing that` : 'say why';
  return `The checks were weakened: ${flags.slice(0, MOST_FLAGS).map(describeFlag).join('; ')}${more}. Undo that, and fix the code instead. If the task really calls for it, ${byReviewer}: ${askForWaiver(context, flags[0]?.path ?? '')}.`;
}
