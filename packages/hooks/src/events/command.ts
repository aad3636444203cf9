import { CANCEL_SKILL } from '@omk-skills/bundle';
import type { HookOutcome } from '@omk-skills/messages/data';
import { hasWorkflow, startRun } from '@omk-skills/runs/start';
import type { Run } from '@omk-skills/schema';
import type { Context } from '../context.ts';
import { cancelSkill, plainSkill } from '../skills.ts';
import { viewRun } from '../view.ts';
import { describeOwner, introduceRun } from './introduce.ts';
import type { Prompt } from './read-event.ts';

type Command = NonNullable<Prompt['command']>;

/** A prompt that asks for a skill. */
export function onCommand(
  context: Context,
  prompt: Prompt,
  command: Command,
  run: Run | undefined,
): HookOutcome {
  const { catalog, runs } = context;
  const { task, wants } = command;
  const skill = catalog.find(command.skill);
  if (command.skill === CANCEL_SKILL || (prompt.stop && hasWorkflow(skill))) {
    const named = task && runs.list().find(({ run_id }) => task.includes(run_id));
    return cancelSkill(context, named ? runs.find(named.run_id) : run);
  }
  if (!skill) return { kind: 'nothing' };
  if (!hasWorkflow(skill))
    return {
      ...plainSkill(context, skill, task, prompt.session),
      withSkill: !prompt.loaded.includes(skill.name),
      typedNow: true,
    };
  if (wants === 'status' || wants === 'help') {
    // The harness may have put the skill's text before the model, which tells it to start a run.
    if (run?.status !== 'active') runs.conversation(prompt.session).ruled_out.push(skill.name);
    return wants === 'help' ? { kind: 'skill-help', skill } : describeStatus(context, skill.name, run);
  }

  const { current, resumed } = startRun(runs, skill, {
    ...describeOwner(context, prompt),
    prompt: prompt.text,
    args: task,
    cwd: prompt.cwd,
    continues: wants === 'continue',
    isUsers: true,
    language: prompt.language,
  });
  const typedNow = !resumed && current.task !== '' && task.includes(current.task);
  return introduceRun(context, prompt, current, { skill: skill.name, resumed, typedNow });
}

function describeStatus(context: Context, skill: string, current: Run | undefined): HookOutcome {
  const own = current && context.runs.chain(current).find((run) => run.skill === skill);
  const run = own ?? context.runs.find(context.runs.list().find((one) => one.skill === skill)?.run_id);
  return { kind: 'skill-status', skill, view: run && viewRun(context, run) };
}
