import { keepStart } from '@omk-skills/text';
import { ALL_CHANGES, type Obstacle, type UnmetGate } from '@omk-skills/workflow';
import { fileList, quotedList } from '../lists.ts';
import type { RunMessageContext } from './context.ts';
import {
  askForWaiver,
  checksNotPassing,
  checksWeakened,
  HOW_TO_IGNORE,
  howToLeaveTests,
  noChecksFound,
  noNewFailure,
  notMeasured,
} from './unmet-checks.ts';

type Unmet<Kind extends UnmetGate['kind']> = Extract<UnmetGate, { kind: Kind }>;

/** For each: what is missing, and what supplies it. */
export function describeObstacles(context: RunMessageContext, obstacles: Obstacle[]): string[] {
  const unique = new Map(
    obstacles.flatMap(splitAllOf).map((obstacle) => [JSON.stringify(obstacle), obstacle]),
  );
  const namedFiles = new Set<string>();
  const sentences = [...unique.values()].flatMap((obstacle) => {
    if (obstacle.hint) return obstacle.hint;
    const lists = listStaleFiles(obstacle);
    const areFilesNamed = lists.some((files) => namedFiles.has(files));
    for (const files of lists) namedFiles.add(files);
    return describe(context, obstacle, areFilesNamed);
  });
  return [...new Set(sentences)];
}

/** The reasons that the message has not given yet, and a pointer to those that it has. */
export function withoutRepeats(reasons: string[], given: string[]): string[] {
  const fresh = reasons.filter((reason) => !given.includes(reason));
  if (fresh.length === reasons.length) return reasons;
  return [...fresh, fresh.length > 0 ? 'and as above.' : 'as above.'];
}

function splitAllOf(obstacle: Obstacle): Obstacle[] {
  return obstacle.kind === 'all-of' && !obstacle.hint
    ? (obstacle.each as UnmetGate[]).flatMap(splitAllOf)
    : [obstacle];
}

/** For each piece of evidence that changed files have made stale, those files. One edit often does that to all. */
function listStaleFiles(lack: Obstacle): string[] {
  const lists =
    lack.kind === 'checks-pass'
      ? lack.checks.map((check) => (check.state === 'stale' ? check.files : []))
      : [('stale' in lack && lack.stale) || []];
  return lists.map((files) => files.toSorted().join('\0')).filter(Boolean);
}

function describe(context: RunMessageContext, lack: Obstacle, areFilesNamed: boolean): string | string[] {
  switch (lack.kind) {
    case 'checks-pass':
      return [
        ...(lack.noneFound ? [noChecksFound(context)] : []),
        ...(lack.checks.length > 0 ? [checksNotPassing(context, lack.checks)] : []),
        ...(lack.leave ? [howToLeaveTests(lack.leave)] : []),
        ...(lack.doubts.length > 0 ? [checksWeakened(context, lack.doubts)] : []),
      ];
    case 'checks-fail':
      return noNewFailure(context, lack.checks);
    case 'same-failure':
      return `The same failure has come ${lack.seen} of ${lack.needed} times.`;
    case 'changed':
      return wrongChanges(context, lack);
    case 'todos-done':
      return `To-dos are open: ${lack.open.join(', ')}. Finish each, then: ${context.command("write 'todos.<id>.status=done'")}`;
    case 'tasks-done':
      return `Tasks of the plan are open: ${fileList(lack.open)}.${lack.phase ? ` Move to \`${lack.phase}\` to do them.` : ''}`;
    case 'plan-named':
    case 'plan-asked':
      return 'The task names no plan that is to be carried out.';
    case 'artifact':
      return lack.isWritten
        ? `In ${lack.path}, these headings are missing or empty: ${lack.headings.join(', ')}.`
        : `Write ${lack.path}${lack.headings.length > 0 ? `, with the headings ${lack.headings.join(', ')}` : ''}.`;
    case 'given':
      return `No earlier skill handed over a \`${lack.name}\`.`;
    case 'user-answered':
      return `The user has not answered yet. Ask, and wait for a real answer.${unwitnessed(context)}`;
    case 'user-refused':
      return 'This way is for a user who declines to answer.';
    case 'user-chose':
      return lack.stale
        ? `The user chose "${lack.option}", but ${areFilesNamed ? 'the same files have changed since' : changedSince(lack.stale)}. Ask again${inPhase(lack)}.`
        : notChosen(context, [lack.option], inPhase(lack));
    case 'role-approved':
      return notApproved(context, lack, areFilesNamed);
    case 'role-answered':
      return `The ${lack.role} has reported ${lack.count} of ${lack.needed} times in this phase. Delegate to ${context.harness.role(lack.role)}.${unwitnessed(context)}`;
    case 'value':
      return lack.missing ? notMeasured(context, lack.missing) : wrongValue(context, lack);
    case 'all-of':
      return describeObstacles(context, lack.each as UnmetGate[]).join(' ');
    case 'any-of':
      return alternatives(context, lack.each as UnmetGate[]);
    case 'not':
      return `This way is closed while ${JSON.stringify(lack.gate).replaceAll('"', '')} holds.`;
    case 'unknown':
      return `The gate ${JSON.stringify(lack.gate)} needs a newer omk-skills. Tell the user to upgrade.`;
    case 'cap':
      return `\`${lack.counter}\` has reached its cap of ${lack.cap}.`;
    case 'unheard':
      return 'The user has just added to the task. Act on that, and then try again.';
    case 'callee':
      return `The skill that this phase called has not returned (run ${lack.runId}).`;
  }
}

function unwitnessed({ run, harness }: RunMessageContext): string {
  const remedy = run.unproven.includes('hooks') && harness.remedies?.hooks;
  return remedy
    ? ` No hook has run in this conversation, so that cannot be seen. Tell the user: ${remedy}`
    : '';
}

function inPhase({ phase }: { phase?: string }): string {
  return phase ? `, in the phase \`${phase}\`` : '';
}

function changedSince(files: string[]): string {
  return `${fileList(files) || 'the project'} ${files.length > 1 ? 'have' : 'has'} changed since`;
}

function notChosen(context: RunMessageContext, options: string[], where = ''): string {
  return `The user has not chosen ${quotedList(options, ' or ')}${where}.${unwitnessed(context)}`;
}

function notApproved(
  context: RunMessageContext,
  lack: Unmet<'role-approved'>,
  areFilesNamed: boolean,
): string {
  const { role, state, stale = [] } = lack;
  const ask = `Have ${context.harness.role(role)} review it${inPhase(lack)} and end its report with VERDICT: APPROVE or VERDICT: REJECT.`;
  switch (state) {
    case 'missing':
      return `The ${role} has not reviewed the work. ${ask}${unwitnessed(context)}`;
    case 'unclear':
      return `The ${role}'s report had no clear verdict. ${ask}`;
    case 'failed':
      return `The ${role}'s report says that it failed, so it approves nothing. ${ask}`;
    case 'rejected':
      return `The ${role} rejected the work. That stands until the files change, so asking again is of no use. Fix what it found, and then: ${ask} If it is wrong: ${askForWaiver(context, role)}.`;
    case 'was-rejected':
      return `The ${role} rejected the work as it was. Once you have fixed what it found: ${ask}`;
    case 'task-changed':
      return `The ${role}'s approval is stale, because the user has added to the task since. ${ask}`;
    case 'stale':
      if (areFilesNamed) return `The ${role}'s approval is stale, because of the same files. ${ask}`;
      return `The ${role}'s approval is stale, because ${changedSince(stale)}. ${HOW_TO_IGNORE} ${ask}`;
  }
}

function wrongChanges(
  context: RunMessageContext,
  { rule, forbidden, lacksSome }: Unmet<'changed'>,
): string[] {
  const start = rule.since ? `\`${rule.since}\` began` : 'this phase began';
  if (!forbidden)
    return [
      `There is no snapshot of when ${start}, so it cannot be told which files have changed. Unless that phase is still to come, run ${context.command("block '<why>'")}, and tell the user to start a new run.`,
    ];
  const allowed = [
    ...(rule.only
      ? [rule.only.length > 0 ? `only ${fileList(rule.only)} may change` : 'no file may change']
      : []),
    ...(rule.never ? [`${fileList(rule.never)} may not change`] : []),
  ].join(', and ');
  return [
    ...(forbidden.length > 0
      ? [
          `Changed since ${start}: ${fileList(forbidden)}. Here ${allowed}, so undo what you did to them. Never undo an edit that is not yours, or one that the user asked for. For those: ${askForWaiver(context, forbidden.length > 1 ? ALL_CHANGES : forbidden.join())}.`,
        ]
      : []),
    ...(lacksSome ? [`No file that matches ${rule.some?.join(' or ')} has changed since ${start}.`] : []),
  ];
}

const DEMANDS = { min: 'at least ', max: 'at most ', above: 'above ', equals: '', schema: 'valid against ' };

function wrongValue(
  { command }: RunMessageContext,
  { source, name, value, wanted, inputs }: Unmet<'value'>,
): string {
  const shown =
    value === undefined
      ? 'not set'
      : Array.isArray(value)
        ? `a list of ${value.length}`
        : keepStart(JSON.stringify(value), 60);
  const subject =
    source === 'counter' ? `The count of \`${name}\`` : `\`${source === 'flag' ? '--' : ''}${name}\``;
  const { test, bound } = wanted;
  const need =
    test === 'set' ? 'set' : DEMANDS[test] + (typeof bound === 'number' ? bound : JSON.stringify(bound));
  const demand = value === undefined && test === 'set' ? '' : `, and must be ${need}`;
  const save = command("write '<name>=<value>'");
  const supply = inputs.includes(name)
    ? ` Save it with: ${save}`
    : inputs.length > 0
      ? ` It is computed from ${inputs.join(', ')}, which you save with: ${save}`
      : '';
  return `${subject} is ${shown}${demand}.${supply}`;
}

function alternatives(context: RunMessageContext, each: UnmetGate[]): string {
  const options = each.flatMap((lack) =>
    lack.kind === 'user-chose' && !lack.stale && !lack.phase ? lack.option : [],
  );
  if (options.length === each.length) return notChosen(context, options);
  const described = [...new Set(each.map((lack) => describeObstacles(context, [lack]).join(' ')))];
  return described.length === 1
    ? described.join()
    : `One of these: ${described.map((text, index) => `(${index + 1}) ${text}`).join(' ')}`;
}
