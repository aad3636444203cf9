import type { Decision } from '@omk-skills/adapter-kit';
import { CANCEL_SKILL } from '@omk-skills/bundle';
import type { ActiveMark } from '@omk-skills/project/user-state';
import type { Run } from '@omk-skills/schema';
import { keepStart } from '@omk-skills/text';
import { fileList } from '../lists.ts';
import type { HookOutcome, HookResult } from '../outcomes.ts';
import { cautionNotices, checkListNotice, pauseReason } from '../user/notices.ts';
import { noticePhrases } from '../user/phrases.ts';
import type { RunSummary } from '../views.ts';
import { briefing, update } from './briefing.ts';
import { focusOnRun, type MessageContext } from './context.ts';
import { dataBlock } from './data-block.ts';
import { standDown } from './driving.ts';
import { fit } from './fit.ts';
import { describeConfigFaults, describeProblem } from './problems.ts';
import { runtimeCommand, shellWord } from './shell.ts';
import { cancelMessage, helpMessage, plainSkillMessage } from './skills.ts';
import { goalAdvice, headline, howToGoOn, status } from './status.ts';

type Worded = Exclude<HookOutcome, { kind: 'brief' }>;
type Outcome<Kind extends HookOutcome['kind']> = Extract<HookOutcome, { kind: Kind }>;

export function formatDecision(
  context: MessageContext,
  session: string,
  outcome: Worded,
  { ruledOut = [], unclear = [], corrected, faultyConfig }: HookResult,
): Decision {
  const start = (skill: string): string =>
    `${runtimeCommand(context.bundleDir)} start ${skill} '<the task>' --session ${shellWord(session)}`;
  const notes = [
    corrected
      ? `[omk] The user has corrected the checks. ${checkListNotice(corrected.run, corrected.checkList)}`
      : '',
    faultyConfig ? `[omk] ${faultyConfigNotice(faultyConfig)}` : '',
    ruledOut.length > 0
      ? `[omk] The user mentioned ${ruledOut.join(' and ')} without asking to run it. Its text was loaded all the same: do not follow it.`
      : '',
    ...unclear
      .slice(0, 3)
      .map(
        (skill) =>
          `[omk] The user's message names $${skill}, and nothing was started. Only if it asks you to run that: ${start(skill)}`,
      ),
  ].filter(Boolean);
  const decision = formatOutcome(
    context,
    outcome,
    context.harness.contextBytes - Buffer.byteLength(notes.join('\n\n')),
  );
  if (corrected) {
    const list = checkListNotice(corrected.run, corrected.checkList, corrected.run.language);
    if (!decision.notice?.includes(list))
      decision.notice = [decision.notice, list].filter(Boolean).join('\n');
  }
  if (faultyConfig)
    decision.notice = [decision.notice, faultyConfigNotice(faultyConfig, faultyConfig.run.language)]
      .filter(Boolean)
      .join('\n');
  return notes.length > 0
    ? { ...decision, context: fit([...notes, decision.context ?? ''].map((text) => ({ text }))) }
    : decision;
}

function faultyConfigNotice(
  { run, problem }: NonNullable<HookResult['faultyConfig']>,
  language?: Run['language'],
): string {
  const commands = run.checks.map((check) => check.run).join('; ');
  const faults =
    problem.kind === 'config-faulty' ? describeConfigFaults(problem).slice(0, 3) : [describeProblem(problem)];
  return noticePhrases(language).faultyConfig(faults.join('\n'), run.skill, commands);
}

function formatOutcome(context: MessageContext, outcome: Worded, maxBytes: number): Decision {
  switch (outcome.kind) {
    case 'nothing':
      return {};
    case 'plain-skill':
      return {
        command: { skill: outcome.skill.name, activated: true },
        context: plainSkillMessage(context, outcome, maxBytes),
      };
    case 'cancelled':
    case 'nothing-cancelled':
      return { command: { skill: CANCEL_SKILL, activated: false }, context: cancelMessage(context, outcome) };
    case 'started':
      return started(context, outcome, maxBytes);
    case 'skill-status':
      return {
        command: { skill: outcome.skill, activated: false },
        context: skillStatus(context, outcome, maxBytes),
      };
    case 'skill-help':
      return {
        command: { skill: outcome.skill.name, activated: false },
        context: helpMessage(outcome.skill),
      };
    case 'replied':
      return replied(context, outcome, maxBytes);
    case 'where-it-was':
      return { context: briefing(context, outcome.view, { maxBytes, lead: inTheMiddle(outcome.view) }) };
    case 'paused-by-user':
      return { context: status(context, outcome.view), notice: pausedNotice(outcome.view) };
    case 'reminder':
      return { context: [reminder(outcome.summary), ...goalAdvice(context, outcome.summary)].join('\n') };
    case 'active-elsewhere':
      return activeElsewhere(outcome.summary);
    case 'legacy-offer':
      return {
        context: `[omk] oh-my-kimi left a ${keepStart(outcome.skill, 64)} run unfinished. Tell the user in one line that its name followed by \`continue\` takes it up.`,
      };
    case 'held':
      return { hold: sendBack(context, outcome, maxBytes) };
    case 'paused-at-stop':
      return { notice: pausedNotice(outcome.summary), ...endGoal(context, outcome.summary) };
    case 'end-goal':
      return endGoal(context, outcome.summary);
    case 'halted':
      return { hold: describeHalt(context, outcome.summary) };
    case 'reviewed-outside':
      return { context: standDown(outcome) };
    case 'goal-vetoed':
      return {
        hold: `The goal is not complete, because ${outcome.view.run.skill} is not.\n${status(context, outcome.view)}`,
      };
  }
}

function started(
  context: MessageContext,
  { skill, view, resumed, withSkill, typedNow, checkList, cautions }: Outcome<'started'>,
  maxBytes: number,
): Decision {
  const { run } = view;
  const remedy = run.unproven.includes('writes') && context.harness.remedies?.writes?.(context.root);
  const lead = [
    `OMK: ${skill} workflow ${resumed ? 'resumed' : 'activated'}.`,
    ...(remedy ? [`If an omk command cannot write, stop and tell the user: ${remedy}`] : []),
  ].join(' ');
  const phrases = noticePhrases(run.language);
  const notices = [
    remedy && phrases.sandboxed(context.root, remedy),
    checkList && checkListNotice(run, checkList, run.language),
    ...cautionNotices(cautions, run.language),
  ].filter(Boolean);
  return {
    command: { skill, activated: true },
    context: briefing(context, view, { withSkill, typedNow, maxBytes, lead }),
    notice: notices.map((text) => `omk: ${text}`).join('\n') || undefined,
  };
}

function skillStatus(
  context: MessageContext,
  { skill, view }: Outcome<'skill-status'>,
  maxBytes: number,
): string {
  if (!view)
    return `[omk] The user asks for the status of ${skill}. It has no run in this project. Start nothing, and tell them that.`;
  const lead = `[omk] The user asks for the status of ${skill}. Start nothing, and sum this up for them.`;
  return update(
    context,
    { ...view, goal: undefined },
    [lead, dataBlock('task', view.run.task, 200)],
    maxBytes,
  );
}

function replied(context: MessageContext, outcome: Outcome<'replied'>, maxBytes: number): Decision {
  const { view, byPrompt } = outcome;
  const { run } = view;
  const lines = [
    view.isBriefingDue ? inTheMiddle(view) : '',
    describeWaiver(outcome),
    outcome.addsToTask && run.todos.length > 0
      ? "The user's words are now part of the task. If they change it, change the to-dos to match."
      : '',
    byPrompt && !run.evidence.choice
      ? `If the user is asking you to stop, run: ${focusOnRun(context, run).command('cancel')}`
      : '',
  ];
  const text = update(context, view, lines, maxBytes);
  const notice = explainReply(outcome);
  return notice ? { context: text, notice: `omk: ${notice}` } : { context: text };
}

function describeWaiver({ waived, waivable }: Outcome<'replied'>): string {
  if (waived.length > 0) return `The user has waived ${fileList(waived)}.`;
  return waivable
    ? `The user's words matched nothing. Tell them: ${noticePhrases('en').nothingWaived(waivable)}`
    : '';
}

/** What the user is shown of how their reply was read. */
function explainReply({ view, waived, waivable, whatToType }: Outcome<'replied'>): string | undefined {
  const say = noticePhrases(view.run.language);
  if (waived.length > 0) return say.waived(waived);
  if (waivable) return say.nothingWaived(waivable);
  return whatToType && say.whatToType(whatToType);
}

function inTheMiddle({ run }: RunSummary): string {
  return `This conversation is in the middle of ${run.skill}.`;
}

/** Short, so that an unrelated question is simply answered. */
function reminder(summary: RunSummary): string {
  const { run } = summary;
  const reason = pauseReason(run);
  const advice = `Do not work on it now. Answer the user as usual, and add one line: ${howToGoOn(summary)}`;
  return `${headline(run)}${reason ? ` It is paused because ${reason}.` : ''} ${advice}\n${dataBlock('task', run.task, 200)}`;
}

function activeElsewhere({ run, outermost }: RunSummary): Decision {
  const said = (language?: string): string => noticePhrases(language).activeElsewhere(outermost, run.run_id);
  return {
    context: `[omk] Do not work on this run. Answer the user as usual, and add one line: ${said()}\n${dataBlock('task', run.task, 200)}`,
    notice: `omk: ${said(run.language)}`,
  };
}

function pausedNotice({ run, outermost }: RunSummary): string {
  return `omk: ${noticePhrases(run.language).paused(run.skill, pauseReason(run, run.language) ?? '', outermost)}`;
}

function endGoal(context: MessageContext, summary: RunSummary): Decision {
  const advice = goalAdvice(context, summary);
  return advice.length > 0 ? { hold: [headline(summary.run), ...advice].join('\n') } : {};
}

function describeHalt(context: MessageContext, summary: RunSummary): string {
  const reason = pauseReason(summary.run);
  return [
    headline(summary.run),
    `${reason ? `It is paused because ${reason}. ` : ''}This call was not made. Do no more of the work now.`,
    ...goalAdvice(context, summary),
  ].join('\n');
}

function sendBack(
  context: MessageContext,
  { view, hasBackgroundWork }: Outcome<'held'>,
  maxBytes: number,
): string {
  const { command } = focusOnRun(context, view.run);
  const lead = [
    `${view.run.skill} is not finished, so go on working.`,
    ...(hasBackgroundWork
      ? [
          'What runs in the background may never wake you. If you need its result, wait for it with a tool; if it has died, start it again.',
        ]
      : []),
    `Do not ask whether to go on. If you need the user's answer to a real question: ${command('wait')}`,
    `If you are blocked, saying so is better than a false pass: ${command("block '<why>'")}`,
  ].join('\n');
  return update(context, view, [lead], maxBytes);
}

export function lostDecision(
  { harness }: MessageContext,
  { skill, task, language }: ActiveMark,
  isStop: boolean,
): Decision {
  const notice = `omk: ${noticePhrases(language).lost(skill, task)}`;
  const text = `[omk] Do no more of the ${skill} run. Tell the user this:\n${dataBlock('notice', noticePhrases('en').lost(skill, task))}`;
  if (!isStop) return { notice, context: text };
  // A goal would go on starting turns.
  return harness.goal ? { notice, hold: `${text}\n${harness.goal.suspend}` } : { notice };
}
