import { resolve } from 'node:path';
import type { HookOutcome } from '@omk-skills/messages/data';
import type { Run } from '@omk-skills/schema';
import type { Owner } from '@omk-skills/workflow';
import type { Context } from '../context.ts';
import { markBriefingDue, viewFirstIntroduction } from '../told.ts';
import { listCautions, listChecks } from '../view.ts';
import type { Prompt } from './read-event.ts';

type Started = Extract<HookOutcome, { kind: 'started' }>;

/** The prompt's conversation, as the owner of a run. A sandbox may keep one that began below the root from writing. */
export function describeOwner({ harness, runs }: Context, { session, cwd }: Prompt): Owner {
  const mayNotWrite = harness.remedies?.writes && resolve(cwd) !== runs.project.root;
  return { session_id: session, unproven: mayNotWrite ? ['writes'] : [] };
}

/** The answer to a prompt with which its conversation has come to own a run. */
export function introduceRun(
  context: Context,
  prompt: Prompt,
  run: Run,
  how: Pick<Started, 'skill' | 'resumed' | 'typedNow'>,
): Started {
  const view = viewFirstIntroduction(context, run, how.resumed);
  const withSkill = !prompt.loaded.includes(run.skill);
  if (prompt.mute) markBriefingDue(context, run, withSkill);
  return {
    kind: 'started',
    ...how,
    view,
    withSkill,
    checkList: how.resumed ? undefined : listChecks(context, run),
    cautions: listCautions(context, run),
  };
}
