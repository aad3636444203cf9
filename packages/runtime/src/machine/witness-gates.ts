import { changeSince } from './judged.ts';
import type { Scope } from './scope.ts';

import { phaseBegan } from './values.ts';

// Gates on what only a hook can have seen: the user's words and a role's report.

function unwitnessed({ run, hooksRemedy }: Scope): string {
  return run.unproven.includes('hooks') && hooksRemedy
    ? ` No hook has run in this conversation, so that cannot be seen. Tell the user: ${hooksRemedy}`
    : '';
}

export function answerGap(scope: Scope): string | undefined {
  return scope.run.evidence.answered
    ? undefined
    : `The user has not answered yet. Ask, and wait for a real answer.${unwitnessed(scope)}`;
}

/** Met by any one of the options. */
export function choiceGap(scope: Scope, options: string[], of: string | undefined): string | undefined {
  const { run, project } = scope;
  const { choice } = run.evidence;
  if (!choice || !options.includes(choice.option)) {
    return `The user has not chosen ${options.map((option) => `"${option}"`).join(' or ')}.${unwitnessed(scope)}`;
  }
  const changed = changeSince(choice.judged, run, project, of);
  return changed && `The user chose "${choice.option}", but ${changed} has changed since. Ask again.`;
}

export function approvalGap(scope: Scope, role: string, of: string | undefined): string | undefined {
  const { run, project } = scope;
  const report = run.evidence.reports.findLast((one) => one.role === role);
  const ask = `Have ${scope.role(role)} review it and end its report with VERDICT: APPROVE or VERDICT: REJECT.`;
  const isOldAndUnclear = !report?.verdict && (report?.step ?? 0) < phaseBegan(run);
  if (!report || isOldAndUnclear) return `The ${role} has not reviewed the work. ${ask}${unwitnessed(scope)}`;
  if (!report.verdict) return `The ${role}'s report had no clear verdict. ${ask}`;
  if (report.verdict === 'reject') return `The ${role} rejected the work. Mend what it found. ${ask}`;
  const changed = changeSince(report.judged, run, project, of);
  return changed && `The ${role}'s approval is stale, because ${changed} has changed since. ${ask}`;
}

export function reportGap(scope: Scope, role: string, needed: number): string | undefined {
  const { evidence } = scope.run;
  const began = phaseBegan(scope.run);
  const count = evidence.reports.filter((report) => report.role === role && report.step >= began).length;
  return count >= needed
    ? undefined
    : `The ${role} has reported ${count} of ${needed} times in this phase. Delegate to ${scope.role(role)}.${unwitnessed(scope)}`;
}
