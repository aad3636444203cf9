import type { Run } from '@omk-skills/schema';
import { own } from '@omk-skills/workflow';
import type { CommandOutcome, Moved } from '../outcomes.ts';
import { cautionNotices, checkListNotice } from '../user/notices.ts';
import type { CheckList, RunView } from '../views.ts';
import { briefing, phaseSection, update } from './briefing.ts';
import type { MessageContext } from './context.ts';
import { evidenceReport } from './evidence-report.ts';
import { cancelMessage, plainSkillMessage } from './skills.ts';
import { openFindings } from './state.ts';
import { headline, status } from './status.ts';
import { verifyResults } from './verify.ts';

const FINDINGS_CHARACTERS = 4000;

/** What a command prints. */
export function formatReply(context: MessageContext, outcome: CommandOutcome): string {
  switch (outcome.kind) {
    case 'plain-skill':
      return plainSkillMessage(context, outcome);
    case 'cancelled':
    case 'nothing-cancelled':
      return cancelMessage(context, outcome);
    case 'json':
      return JSON.stringify(outcome.run ?? null, null, 2);
    case 'read':
      return outcome.view
        ? briefing(context, outcome.view, {})
        : '[omk] Nothing is running in this conversation.';
    case 'saved': {
      const ids = outcome.newTodos.join(', ');
      return update(context, outcome.view, [ids ? `Saved. The new to-dos have the ids ${ids}.` : 'Saved.']);
    }
    case 'waiting':
      return update(context, outcome.view, [
        "Ask your question now, and end your turn. The run goes on with the user's answer.",
      ]);
    case 'blocked':
    case 'out-of-time':
      return update(context, outcome.view, []);
    case 'moved':
      return moved(context, outcome);
    case 'verified':
      return [...verifyResults(outcome), moved(context, outcome)].filter(Boolean).join('\n\n');
    case 'already-running':
      return briefing(context, outcome.view, { lead: `${outcome.skill} is already running.` });
    case 'already-handed-off':
      return briefing(context, outcome.view, { lead: `${outcome.skill} has already handed off.` });
    case 'started': {
      const { skill, view, checkList, cautions } = outcome;
      const remedy = view.run.unproven.includes('hooks') && context.harness.remedies?.hooks;
      const unwatched =
        remedy &&
        `No omk hook has run for this request. If the user typed $${skill}, nothing will hold the loop or record approvals, so tell them now: ${remedy}`;
      const told = cautionNotices(cautions).map((text) => `Tell the user: ${text}`);
      const lead = [unwatched, showChecks(view, checkList), ...told].filter(Boolean).join('\n');
      return briefing(context, view, { withSkill: view.run.skill !== skill, lead });
    }
    case 'handed-off': {
      const { from, skill, args, view, checkList } = outcome;
      const lead = `${from} hands off to ${skill}${args ? `, with: ${args}` : '.'}\n${showChecks(view, checkList)}`;
      return briefing(context, view, { withSkill: true, lead: lead.trim() });
    }
  }
}

/** A command has no channel to the user. */
function showChecks({ run }: RunView, checkList: CheckList | undefined): string {
  return checkList ? `Tell the user: ${checkListNotice(run, checkList)}` : '';
}

function moved(context: MessageContext, { view, current, hasEntered, begun, callerSkill }: Moved): string {
  const { run } = view;
  if ((current ?? view).run.handed_back) {
    const ended = run.pass && run.status !== 'active' ? describeEndedPass(run) : '';
    return [ended, status(context, current ?? view)].filter(Boolean).join('\n');
  }
  if (!current) {
    const isNews = hasEntered && !view.isBriefingDue;
    // Findings are shown on entering the phase that follows the rejection, which is where the fixing begins.
    const isJustRejected = run.evidence.reports.some(
      ({ verdict, step }) => verdict === 'reject' && step === run.history.length - 2,
    );
    return update(
      context,
      view,
      isNews ? [phaseSection(view), isJustRejected ? openFindings(run, FINDINGS_CHARACTERS) : ''] : [],
    );
  }
  if (run.pass && current.run.pass && run.caller === current.run.caller) {
    const isRepeated = current.known !== undefined && current.run.phase === run.history[0]?.phase;
    const lead = `${describeEndedPass(run)} Go on with the next, in the same way.`;
    return briefing(context, current, { lead, isRepeated });
  }
  const ended =
    run.caller && run.status !== 'active'
      ? `${headline(run)} ${run.pass ? `${describeEndedPass(run)} ` : ''}It returns to ${callerSkill}.`
      : '';
  // A run that began with its first task has not shown the model its own skill yet.
  if (!begun && run.pass) return briefing(context, current, { withSkill: true, lead: ended });
  if (!begun) return update(context, current, [ended, phaseSection(current)]);
  const { caller, after, checkList } = begun;
  const lead = [
    ended,
    after && `${headline(after.run)} It hands off.`,
    ...(after?.uses.checks ? [evidenceReport(after).join('\n')] : []),
    showChecks(current, checkList),
    caller && phaseSection(caller),
    caller && `${caller.run.skill} calls ${current.run.skill}, and goes on when that returns.`,
  ];
  return briefing(context, current, { withSkill: true, lead: lead.filter(Boolean).join('\n\n') });
}

function describeEndedPass({ pass, status, phase, definition }: Run): string {
  const isLeft = own(definition.workflow.phases, phase)?.outcome === 'left-open';
  const outcome = isLeft ? 'is left open' : status === 'complete' ? 'is done' : 'has FAILED';
  return `Task ${pass?.number} of ${pass?.total} ${outcome}.`;
}
