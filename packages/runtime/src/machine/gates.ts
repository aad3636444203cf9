import type { Condition, Gate } from '@omk-skills/schema';
import { sectionOf } from '../project/sections.ts';
import { checksGap, repeatsOfLatestFailure } from './check-gates.ts';
import type { Scope } from './scope.ts';
import { valueGap } from './value-gates.ts';
import { type AreMet, boundValue, own } from './values.ts';
import { answerGap, approvalGap, choiceGap, reportGap } from './witness-gates.ts';

/** For each gate that is not met: what is missing, and what supplies it. */
export function gaps(scope: Scope, gates: Gate[] | undefined): string[] {
  return [...new Set((gates ?? []).flatMap((gate) => gapOf(scope, gate) ?? []))];
}

export function areMet(scope: Scope): AreMet {
  return (gates) => gaps(scope, gates).length === 0;
}

/** A gate on a flag, a setting or a handed-over file stays as it is for the whole run. */
export function isNeverMet(scope: Scope, gate: Gate): boolean {
  return (
    typeof gate !== 'string' && Boolean(gate.flag ?? gate.setting ?? gate.given) && !areMet(scope)([gate])
  );
}

function gapOf(scope: Scope, gate: Gate): string | undefined {
  if (typeof gate === 'string') return NAMED[gate](scope);
  const gap = conditionGap(scope, gate);
  return gap && (gate.hint ?? gap);
}

const NAMED: Record<Extract<Gate, string>, (scope: Scope) => string | undefined> = {
  'checks-pass': checksGap,
  'todos-done': todosGap,
  'handoff-written': (scope) => artifactGap(scope, scope.run.definition.handoff ?? 'handoff'),
  'user-answered': answerGap,
  'user-refused': ({ run }) =>
    run.evidence.answered === false ? undefined : 'This way is for a user who declines to answer.',
};

function conditionGap(scope: Scope, gate: Condition): string | undefined {
  const { run, project } = scope;
  if (gate['user-chose']) return choiceGap(scope, [gate['user-chose']], gate.of);
  if (gate['role-approved']) return approvalGap(scope, gate['role-approved'], gate.of);
  if (gate['role-answered'])
    return reportGap(scope, gate['role-answered'], boundValue(run, gate.min ?? 1, areMet(scope)));
  if (gate.artifact) return artifactGap(scope, gate.artifact);
  if (gate.given) {
    const path = own(run.given, gate.given);
    return path && project.read(path) !== undefined
      ? undefined
      : `No earlier skill handed over a \`${gate.given}\`.`;
  }
  if (gate['same-failure'] !== undefined) {
    const [seen, needed] = [
      repeatsOfLatestFailure(run),
      boundValue(run, gate['same-failure'], areMet(scope)),
    ];
    return seen >= needed ? undefined : `The same failure has come ${seen} of ${needed} times.`;
  }
  if (gate['all-of']) return gaps(scope, gate['all-of']).join(' ') || undefined;
  if (gate['any-of']) return alternativesGap(scope, gate['any-of']);
  if (gate.not)
    return areMet(scope)([gate.not])
      ? `This way is closed while ${JSON.stringify(gate.not).replaceAll('"', '')} holds.`
      : undefined;
  return valueGap(scope, gate, areMet(scope));
}

function alternativesGap(scope: Scope, gates: Gate[]): string | undefined {
  if (gates.some((gate) => areMet(scope)([gate]))) return undefined;
  const options = gates.flatMap((gate) =>
    typeof gate === 'string' || gate.of ? [] : (gate['user-chose'] ?? []),
  );
  if (options.length === gates.length) return choiceGap(scope, options, undefined);
  const possible = gates.filter((gate) => !isNeverMet(scope, gate));
  const each = gaps(scope, possible.length > 0 ? possible : gates);
  return each.length === 1
    ? each[0]
    : `One of these: ${each.map((gap, index) => `(${index + 1}) ${gap}`).join(' ')}`;
}

function todosGap({ run, command }: Scope): string | undefined {
  const open = run.todos.filter(({ status }) => status !== 'done').map(({ id }) => id);
  if (open.length === 0) return undefined;
  return `To-dos are open: ${open.join(', ')}. Finish each, then: ${command(`write '{"todos":[{"id":"<id>","status":"done"}]}'`)}`;
}

function artifactGap({ run, project }: Scope, name: string): string | undefined {
  const path = own(run.artifacts, name);
  const text = path && project.read(path);
  const headings = own(run.definition.workflow.artifacts, name)?.headings ?? [];
  if (!text?.trim())
    return `Write ${path ?? name}${headings.length > 0 ? `, with the headings ${headings.join(', ')}` : ''}.`;
  const missing = headings.filter((heading) => !sectionOf(text, heading));
  return missing.length === 0
    ? undefined
    : `In ${path}, these headings are missing or empty: ${missing.join(', ')}.`;
}
