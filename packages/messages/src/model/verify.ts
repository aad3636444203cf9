import type { Executed } from '@omk-skills/runs/verify';
import type { Run } from '@omk-skills/schema';
import { fileList, quotedList } from '../lists.ts';
import type { CommandOutcome } from '../outcomes.ts';
import { dataBlock } from './data-block.ts';
import { describeValues, showValue } from './measures.ts';
import { describeDetails, describeFlaky, formatCounts } from './results.ts';
import { HOW_TO_IGNORE } from './unmet-checks.ts';

type Verified = Extract<CommandOutcome, { kind: 'verified' }>;

const DENIED = {
  'sandbox-network': 'it may not use the network, not even loopback',
  'sandbox-write': 'it may not write outside the project',
};

export function verifyResults({ executed, only, edited, joined, view }: Verified): string[] {
  return [
    joined.length > 0 ? `New in this run's checks: ${quotedList(joined)}.` : '',
    executed.flatMap((one) => [describe(one), ...describeOutput(view.run, one)]).join('\n'),
    only.length > 0 ? describePartialRun(executed) : '',
    edited.length > 0
      ? `These files changed while the checks ran, so run them again: ${fileList(edited)}\n${HOW_TO_IGNORE}`
      : '',
  ];
}

function describeOutput(
  run: Run,
  { check, values, unreadLines: [unread] = [], isOutputTooLarge }: Executed,
): string[] {
  return [
    ...describeValues(run, check.name, values),
    ...(unread
      ? [`  A line of its OMK_OUTPUT is not name=value, and is left out: ${showValue(unread)}`]
      : []),
    ...(isOutputTooLarge ? ['  Its OMK_OUTPUT is over 64 KB, and is left out.'] : []),
  ];
}

function describePartialRun(executed: Verified['executed']): string {
  const hasRun = executed.some(({ details }) => details && details.passed + details.failed > 0);
  const note = hasRun ? '' : ' No test was seen to run: none matches, or this runner cannot be read.';
  return `With --only, this meets no gate.${note}`;
}

function describe({
  check,
  exitCode,
  timedOut,
  log,
  excerpt,
  cause,
  evidence,
  details,
}: Verified['executed'][number]): string {
  if (exitCode === 0)
    return [`PASS ${check.run}${formatCounts(details)}`, ...(details ? describeFlaky(details) : [])].join(
      '\n',
    );
  if (cause === 'sandbox-network' || cause === 'sandbox-write')
    return [
      `BLOCKED ${check.run}: the sandbox broke it, because ${DENIED[cause]} (the whole log is ${log}).`,
      "That is no fault of the project, so change no code or test for it. Run `verify` again with your shell tool's way of asking for more permissions. If it has none, tell the user, who can allow that in the harness's sandbox settings.",
      dataBlock('log', evidence ?? excerpt),
    ].join('\n');
  const how = timedOut
    ? `timed out after ${check.timeout_seconds} s`
    : cause
      ? 'could not be started'
      : `exit ${exitCode}`;
  // The excerpt shows the first failure, which may be one that is no concern of the work.
  const isMixed = details?.failures.some(({ age }) => age !== 'new' && age !== 'unknown');
  return [
    `FAIL ${check.run} (${how}; the whole log is ${log})${formatCounts(details)}`,
    ...(details && isMixed ? describeDetails({ ...details, never_failed: [] }) : []),
    dataBlock('log-excerpt', excerpt),
  ].join('\n');
}
