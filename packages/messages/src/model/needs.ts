import type { CheckState, Obstacle, UnmetGate } from '@omk-skills/workflow';
import { quotedList } from '../lists.ts';
import type { RunMessageContext } from './context.ts';
import { describeLeaving, findRunReviewer } from './unmet-checks.ts';

/** A few words for a gate that is merely not met yet. Undefined where something is wrong, which takes a sentence. */
export function describeNeed(context: RunMessageContext, lack: Obstacle): string | undefined {
  if (lack.hint) return undefined;
  switch (lack.kind) {
    case 'checks-pass': {
      const isPlain = lack.checks.every(
        (check) =>
          check.state === 'not-run' ||
          (check.state === 'failed' && !check.result.cause && check.age !== 'flaky'),
      );
      if (!isPlain || lack.noneFound || lack.doubts.length > 0) return undefined;
      const { leave } = lack;
      const otherWay =
        leave && !leave.isLastTask ? describeLeaving(leave) : describeSettingAside(context, lack.checks);
      return `\`verify\` to pass${otherWay ? `, or ${otherWay}` : ''}`;
    }
    case 'todos-done':
      return `to-dos ${lack.open.join(', ')} done`;
    case 'artifact':
      return lack.isWritten
        ? undefined
        : `${lack.path}${lack.headings.length > 0 ? `, with the headings ${lack.headings.join(', ')}` : ''}`;
    case 'user-answered':
      return "the user's answer";
    case 'user-chose':
      return lack.stale || lack.phase ? undefined : describeChoice([lack.option]);
    case 'role-approved':
      return lack.state === 'missing' && !lack.phase ? `the ${lack.role}'s approval` : undefined;
    case 'role-answered':
      return `${lack.needed === 1 ? 'a report' : `${lack.needed} reports`} from the ${lack.role}`;
    case 'value':
      if (lack.missing) return undefined;
      return lack.value === undefined && lack.source === 'field' ? `\`${lack.name}\`` : undefined;
    case 'all-of':
    case 'any-of':
      return combined(context, lack.each as UnmetGate[], lack.kind === 'all-of' ? ' and ' : ' or ');
    default:
      return undefined;
  }
}

function describeSettingAside({ run }: RunMessageContext, checks: CheckState[]): string | undefined {
  const reviewer = findRunReviewer(run);
  const areOld = checks.every((check) => check.state === 'failed' && check.age === 'old');
  return reviewer && areOld
    ? `the ${reviewer} to set aside old failures that are no part of the task`
    : undefined;
}

function describeChoice(options: string[]): string {
  return `the user to choose ${quotedList(options, ' or ')}`;
}

function combined(context: RunMessageContext, each: UnmetGate[], joiner: string): string | undefined {
  // A count is nothing that the model can supply.
  const parts = each.filter(
    (lack) => joiner === ' or ' || lack.kind !== 'value' || lack.source !== 'counter',
  );
  const needs = parts.map((lack) => describeNeed(context, lack));
  if (needs.length === 0 || needs.includes(undefined)) return undefined;
  const options = each.flatMap((lack) => (lack.kind === 'user-chose' ? lack.option : []));
  return options.length === each.length ? describeChoice(options) : [...new Set(needs)].join(joiner);
}
