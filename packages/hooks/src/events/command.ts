import { resolve } from 'node:path';
import { CANCEL_SKILL } from '@omk-skills/bundle';
import type { Context, HookOutcome } from '@omk-skills/runs';
import { chainOf, hasWorkflow, listChecks, startRun, viewRun } from '@omk-skills/runs';
import type { Run } from '@omk-skills/schema';
import { cancelSkill, plainSkill } from '../skills.ts';
import { markBriefingDue, viewFirstIntroduction } from '../told.ts';
import type { Prompt } from './read-event.ts';

type Command = NonNullable<Prompt['command']>;

/** A prompt that asks for a skill. */
export function onCommand(
  context: Context,
  prompt: Prompt,
  command: Command,
  run: Run | undefined,
): HookOutcome {
  const { catalog, harness, project, store } = context;
  const { task, wants } = command;
  const skill = catalog.find(command.skill);
  if (command.skill === CANCEL_SKILL || (prompt.stop && hasWorkflow(skill))) {
    const named = task && store.summaries().find(({ run_id }) => task.includes(run_id));
    return cancelSkill(context, named ? store.run(named.run_id) : run);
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
    if (run?.status !== 'active') store.conversation(prompt.session).ruled_out.push(skill.name);
    return wants === 'help' ? { kind: 'skill-help', skill } : statusOf(context, skill.name, run);
  }

  const mayNotWrite = harness.remedies?.writes && resolve(prompt.cwd) !== project.root;
  const { current, resumed } = startRun(context, skill, run, {
    session_id: prompt.session,
    prompt: prompt.text,
    args: task,
    continues: wants === 'continue',
    language: prompt.language,
    unproven: mayNotWrite ? ['writes'] : [],
  });
  const view = viewFirstIntroduction(context, current, resumed);
  const withSkill = !prompt.loaded.includes(current.skill);
  if (harness.showsContext) markBriefingDue(context, current, withSkill);
  return {
    kind: 'started',
    skill: skill.name,
    view,
    resumed,
    withSkill,
    typedNow: !resumed && current.task !== '' && task.includes(current.task),
    checkList: resumed ? undefined : listChecks(context, current),
  };
}

function statusOf(context: Context, skill: string, current: Run | undefined): HookOutcome {
  const own = current && chainOf(context, current).find((run) => run.skill === skill);
  const run = own ?? context.store.run(context.store.summaries().find((one) => one.skill === skill)?.run_id);
  return { kind: 'skill-status', skill, view: run && viewRun(context, run) };
}
