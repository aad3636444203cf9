import type { Executed } from '@omk-skills/runs/verify';
import type { Run } from '@omk-skills/schema';
import { fileList, quotedList } from '../lists.ts';
import type { CommandOutcome } from '../outcomes.ts';
import { dataBlock } from './data-block.ts';
import { describeValues, showValue } from './measures.ts';
import { HOW_TO_IGNORE } from './unmet-checks.ts';

const DENIED = {
  'sandbox-network': 'it may not use the network, not even loopback',
  'sandbox-write': 'it may not write outside the project',
};

export function verifyResults({
  executed,
  edited,
  joined,
  view,
}: Extract<CommandOutcome, { kind: 'verified' }>): string[] {
  return [
    joined.length > 0 ? `New in this run's checks: ${quotedList(joined)}.` : '',
    executed.flatMap((one) => [describe(one), ...describeOutput(view.run, one)]).join('\n'),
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

function describe({ check, exitCode, timedOut, log, excerpt, cause, evidence }: Executed): string {
  if (exitCode === 0) return `PASS ${check.run}`;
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
  return `FAIL ${check.run} (${how}; the whole log is ${log})\n${dataBlock('log-excerpt', excerpt)}`;
}
