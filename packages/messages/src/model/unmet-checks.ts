import type { CheckResult, Doubt, Run } from '@omk-skills/schema';
import {
  awaitedRoles,
  type CheckState,
  findReviewer,
  getMachine,
  type MissingMeasure,
  NO_CHECKS,
  own,
} from '@omk-skills/workflow';
import { fileList, groupBy, quotedList, shownPath } from '../lists.ts';
import type { RunMessageContext } from './context.ts';
import { describeDoubtsByFile } from './doubts.ts';
import { describeOthersChange, listTests, pickFailures } from './results.ts';

/** Doubts that have no edit to undo. */
const NOBODYS_FAULT = ['passed-unchanged', 'stopped-early', 'step-hidden', 'history-lost'];

const MAX_LEFT_NAMES = 3;

export const HOW_TO_IGNORE =
  'If a program writes such a file and it is no part of the work, add it to .gitignore.';

export function askForWaiver({ command }: RunMessageContext, name: string): string {
  return `Only the user can waive that, by replying "waive ${shownPath(name)}": run ${command('wait')}, ask them, and end your turn`;
}

export function noChecksFound(context: RunMessageContext): string {
  return `No checks were found, so nothing proves the work. Tests that you add to the project join the run at ${context.command('verify')}. Without any: ${askForWaiver(context, NO_CHECKS)}. (\`verify\` in omk.config.json names a project's checks.)`;
}

export function checksNotPassing(context: RunMessageContext, checks: CheckState[]): string {
  const ignore = checks.some(
    (check) => check.state === 'stale' && check.files.length > 0 && !check.areIgnored,
  )
    ? ` ${HOW_TO_IGNORE}`
    : '';
  const byCause = groupBy(checks, (check) =>
    check.state === 'stale' ? explainStaleness(check) : check.name,
  );
  const described = [...byCause.values()].map(([first, ...others]) => {
    const names = quotedList(others.map(({ name }) => name));
    return describeCheck(context, first) + (names && `, and so ${others.length > 1 ? 'are' : 'is'} ${names}`);
  });
  // Another run of the same files would only show the same failures.
  const isSettled = checks.every(
    (check) =>
      check.state === 'failed' && !check.result.cause && (check.age === 'old' || check.age === 'others'),
  );
  return `Checks: ${described.join('; ')}.${ignore} ${isSettled ? 'After any edit, run' : 'Run'}: ${context.command('verify')}`;
}

type Leave = { field: string; names: string[]; isLastTask: boolean };

export function howToLeaveTests(leave: Leave): string {
  return leave.isLastTask
    ? 'This is the last task, so it may leave no new test failing.'
    : `Or move with ${describeLeaving(leave)}.`;
}

export function describeLeaving({ field, names }: Leave): string {
  // A name that a shell would not take as it is, or a long list, is left for the model to write.
  const isPlain = names.length <= MAX_LEFT_NAMES && names.every((name) => /^[\p{L}\d_./:@ -]+$/u.test(name));
  const args = (isPlain ? names : ['TEST_OR_FILE']).map((name) => `'${field}+=${name}'`);
  return `${args.join(' ')}, if only new tests fail and a later task makes them pass`;
}

function describeCheck(context: RunMessageContext, check: CheckState): string {
  const name = `"${check.name}"`;
  if (check.state === 'stale') return `${name} is stale, because ${explainStaleness(check)}`;
  if (check.state !== 'failed') return `${name} has not been run`;
  const { result, age, open } = check;
  if (result.cause?.startsWith('sandbox'))
    return `${name} could not work in the sandbox (${result.log}). If it cannot be run outside: ${askForWaiver(context, check.name)}`;
  const failed = `${name} ${result.timed_out ? 'timed out' : 'failed'} (${result.log})`;
  const tests = listTests(pickFailures(open, age));
  if (age === 'new')
    return tests
      ? `${failed}, with failures that the work brought: ${tests}`
      : `${failed}, though it ${describeStart(context.run, check.name)}, so the work broke it`;
  const which = tests && ` in ${tests}`;
  const waive = askForWaiver(context, check.name);
  if (age === 'unknown') {
    const failedAtStart = own(context.run.evidence.baseline, check.name) === false;
    return failedAtStart
      ? `${failed}${which}. It failed before the work began too, but this failure was not seen then. If the work did not bring it: ${waive}`
      : failed + which;
  }
  if (age === 'flaky' && !tests)
    return `${failed}, and has passed on the same files, so it is flaky, or a file that git ignores has changed`;
  const reviewer = findRunReviewer(context.run);
  const canSetAside = reviewer && (tests || result.details?.unnamed === 'old' || age === 'others');
  const orElse = canSetAside
    ? `${context.harness.role(reviewer)} can set it aside when it approves the work. Failing that: ${waive}`
    : waive;
  if (age === 'others')
    return `${failed}${which}, since ${describeOthersChange(result.details)}, so the work may not be the cause. Find out. If it is not, and fixing it is no part of the task: ${orElse}`;
  return age === 'flaky'
    ? `${failed}${which}, and has passed on the same files, so it is flaky and the work is not to blame. Run it again. If it goes on failing: ${orElse}`
    : `${failed}${which}, as it did before the work began. If fixing it is no part of the task: ${orElse}`;
}

function describeStart({ evidence }: Run, name: string): string {
  return evidence.passed?.includes(name) || own(evidence.baseline, name)
    ? 'passed earlier in this run'
    : 'got further before the work began';
}

export function findRunReviewer(run: Run): string | undefined {
  const machine = getMachine(run.definition);
  return findReviewer(machine) ?? run.reviewer ?? awaitedRoles(machine, 'verdict')[0];
}

function explainStaleness({
  files,
  inputs,
  expiredAfter,
  hasFailed,
}: Extract<CheckState, { state: 'stale' }>): string {
  const verb = hasFailed ? 'ran' : 'passed';
  if (expiredAfter) return `its result is more than ${expiredAfter} minutes old`;
  if (inputs) return `what it was given has changed (${fileList(inputs)})`;
  return files.length > 0
    ? `a file changed after it ${verb} (${fileList(files)})`
    : `the files cannot be compared with those that it ${verb} on`;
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
    return `"${check.name}" ${{ passed: 'passes', accepted: 'has no new failure', 'not-run': 'has not been run' }[check.state]}`;
  });
  return `A check that passed earlier in this run has to fail now: ${each.join('; ') || 'there is no check'}. Run: ${context.command('verify')}`;
}

function whyItDoesNotCount({ timed_out, cause, details }: CheckResult): string {
  if (details?.failures.some(({ age }) => age !== 'new' && age !== 'unknown')) return 'has no new failure';
  return timed_out ? 'timed out' : cause ? 'could not be run' : 'has never passed in this run';
}

export function checksWeakened(context: RunMessageContext, doubts: Doubt[]): string {
  const reviewer = findRunReviewer(context.run);
  const listed = describeDoubtsByFile(doubts);
  const [{ path = '', check = undefined } = {}] = doubts;
  const waive = askForWaiver(context, check ?? path);
  const isAwaited = awaitedRoles(getMachine(context.run.definition), 'verdict').includes(reviewer ?? '');
  const ask = reviewer && !isAwaited ? `have ${context.harness.role(reviewer)} review the work: ` : '';
  const clear = reviewer
    ? `${ask}the ${reviewer}'s approval has to name ${check ? path : 'that file'}. Failing that: ${waive}.`
    : `say why: ${waive}.`;
  return doubts.every(({ kind }) => NOBODYS_FAULT.includes(kind))
    ? `The results are in doubt: ${listed}. If that is no fault of the work, ${clear}`
    : `The checks were weakened: ${listed}. Undo that, and fix the code instead. If the task really calls for it, ${clear}`;
}
