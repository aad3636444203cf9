import { dirname } from 'node:path';
import type { Run } from '@omk-skills/schema';
import type { Skill } from '../bundle/catalog.ts';
import type { Context } from '../context.ts';
import { own } from '../machine/values.ts';
import { scopeOf } from '../runs/scope.ts';
import { commandsOf } from './commands.ts';
import { fit, type Piece } from './fit.ts';
import { headline, standing } from './standing.ts';
import { stateOf } from './state.ts';

const MAX_INLINE_TASK = 400;
const SHORT_DATA = 300;

export interface Delivery {
  /** False when the model has the skill's text already, or can read it if need be. */
  withSkill: boolean;
  /** The task is in the prompt being answered, so it need not be treated as stored data. */
  typedNow?: boolean;
  maxBytes?: number;
  lead?: string;
}

/** All that a model needs to work on a run: the skill, the phase, the state and the commands. */
export function briefing(
  context: Context,
  run: Run,
  { withSkill, typedNow, maxBytes, lead = '' }: Delivery,
): string {
  const skill = context.catalog.find(run.skill);
  const task = taskInText(typedNow ? run.task : undefined);
  const read = scopeOf(context, run).command('read');
  const section = phaseSection(context, run, task);
  return fit(
    [
      { text: lead },
      ...(skill ? skillPieces(context, skill, withSkill, task) : []),
      { text: section, short: section && `Before you act, get this phase's instructions: ${read}`, keep: 1 },
      { text: stateOf(run, maxBytes && maxBytes / 4), short: stateOf(run, SHORT_DATA), keep: 0 },
      { text: standing(context, run), short: `${headline(run)}\nSee where it stands: ${read}`, keep: 3 },
      { text: run.status === 'active' ? commandsOf(scopeOf(context, run)) : '' },
    ],
    maxBytes,
  );
}

export function taskInText(task: string | undefined): string {
  if (task === undefined) return 'the `task` below.';
  return task && task.length <= MAX_INLINE_TASK ? task : "the task in the user's message.";
}

export function skillPieces({ dialect }: Context, skill: Skill, withSkill: boolean, task: string): Piece[] {
  if (!withSkill)
    return [{ text: `The skill's text is in ${skill.file}; read it only if it is not in your context.` }];
  const text = `Follow the ${skill.name} skill, given here in full; do not load it again. Its files are in ${dirname(skill.file)}.\n\n${skill.text.join(task).trim()}`;
  return [
    {
      text,
      short: `Before anything else, ${dialect.loadSkill?.(skill.name) ?? `read ${skill.file}`}, and follow it.`,
      keep: 2,
    },
  ];
}

export function phaseSection({ catalog }: Context, run: Run, task = taskInText(undefined)): string {
  return own(catalog.find(run.skill)?.sections, run.phase)?.join(task).trim() ?? '';
}
