import { dirname } from 'node:path';
import type { Skill } from '@omk-skills/bundle';
import type { Run } from '@omk-skills/schema';
import { checksNamed } from '@omk-skills/workflow';
import type { RunView } from '../views.ts';
import { listCommands } from './commands.ts';
import { focusOnRun, type MessageContext } from './context.ts';
import { describeCommits, describeNewRemarks, listOutsideApprovals } from './driving.ts';
import { fit, type Piece } from './fit.ts';
import { describeState, openFindings } from './state.ts';
import { headline, status } from './status.ts';

const MAX_INLINE_TASK = 400;
const SHORT_DATA = 300;

export interface Delivery {
  /** False when the model has the skill's text already, or can read it if need be. */
  withSkill?: boolean;
  /** The task is in the prompt being answered, so it need not be treated as stored data. */
  typedNow?: boolean;
  maxBytes?: number;
  lead?: string;
  /** The model has just followed this skill from this phase, for the task before. */
  isRepeated?: boolean;
}

/** All that a model needs to work on a run: the skill, the phase, the state and the commands. */
export function briefing(
  context: MessageContext,
  view: RunView,
  { withSkill = view.isSkillDue ?? false, typedNow, maxBytes, lead = '', isRepeated }: Delivery,
): string {
  const { run, skill } = view;
  const isTaskKnown = view.known?.includes('task') === true;
  // The prompt that began a caller does not hold the task of its pass.
  const isTyped = typedNow === true && !run.pass;
  const task = isTaskKnown ? 'the same task.' : taskInText(isTyped ? run.task : undefined);
  const isTaskSaid = isTaskKnown || isTyped;
  const read = focusOnRun(context, run).command('read');
  const section = isRepeated ? '' : phaseSection(view, task);
  const most = maxBytes && maxBytes / 4;
  return fit(
    [
      { text: lead },
      { text: [introducePass(run), describeBaseline(view)].filter(Boolean).join(' ') },
      { text: describeCommits(run) },
      // Otherwise the state below has them.
      { text: isTaskSaid ? describeNewRemarks(view, most) : '' },
      ...(skill && !isRepeated ? skillPieces(context, skill, withSkill, task) : []),
      { text: section, short: section && `Before you act, get this phase's instructions: ${read}`, keep: 1 },
      {
        text: describeState(view, isTaskSaid, most),
        short: describeState(view, isTaskSaid, SHORT_DATA),
        keep: 0,
      },
      { text: openFindings(run, most), short: openFindings(run, SHORT_DATA), keep: 0 },
      { text: listOutsideApprovals(run, most), short: listOutsideApprovals(run, SHORT_DATA), keep: 0 },
      {
        text: status(context, view, { isFirst: !view.known?.includes('commands') }),
        short: `${headline(run)}\nSee where it stands: ${read}`,
        keep: 3,
      },
      { text: run.status === 'active' ? listCommands(focusOnRun(context, run), view) : '' },
    ],
    maxBytes,
  );
}

function introducePass({ skill, pass, status }: Run): string {
  if (!pass || status !== 'active') return '';
  return `This run of ${skill} is for task ${pass.number} of ${pass.total} alone. Code marks it done, so tick no box yourself.`;
}

/** Spares a run of the user's checks. */
function describeBaseline({ run, uses }: RunView): string {
  const { inherited = [], checks, verifications = [] } = run.evidence;
  const known = [...inherited, ...(run.pass ? checks.map(({ name }) => name) : [])];
  const hasBegun = run.history.length > 1 || verifications.some(({ at }) => at > run.activated_at);
  if (!uses.checks || hasBegun || known.length === 0) return '';
  return checksNamed(run, undefined).every((name) => known.includes(name))
    ? 'The baseline is known, so skip the `verify` before your first edit.'
    : '';
}

/** The lines, then the run's status: with all else when the model's context was compacted since. */
export function update(context: MessageContext, view: RunView, lines: string[], maxBytes?: number): string {
  const lead = lines.filter(Boolean).join('\n\n');
  if (view.isBriefingDue) {
    const withRemarks = [lead, describeNewRemarks(view, maxBytes && maxBytes / 4)]
      .filter(Boolean)
      .join('\n\n');
    return briefing(context, { ...view, newRemarks: [] }, { lead: withRemarks, maxBytes });
  }
  const short = `${headline(view.run)}\nSee where it stands: ${focusOnRun(context, view.run).command('read')}`;
  const remarks = describeNewRemarks(view, maxBytes && maxBytes / 4);
  return fit([{ text: lead }, { text: remarks }, { text: status(context, view), short }], maxBytes);
}

export function taskInText(task: string | undefined): string {
  if (task === undefined) return 'the `task` below.';
  return task && task.length <= MAX_INLINE_TASK ? task : "the task in the user's message.";
}

export function skillPieces(
  { harness, findLayer }: MessageContext,
  skill: Skill,
  withSkill: boolean,
  task: string,
): Piece[] {
  if (!withSkill)
    return [{ text: `The skill's text is in ${skill.file}; read it only if it is not in your context.` }];
  const files = skill.hasFiles ? ` Its files are in ${dirname(skill.file)}.` : '';
  const text = `Follow this skill; do not load it again.${files}\n\n${skill.text.join(task).trim()}`;
  const short = `Before anything else, ${harness.loadSkill?.(skill.name, findLayer?.(skill.name)?.plugin) ?? `read ${skill.file}`}, and follow it.`;
  return [{ text, short, keep: 2 }];
}

export function phaseSection({ section }: RunView, task = "the run's task"): string {
  return section.join(task).trim();
}
