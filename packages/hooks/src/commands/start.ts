import { CANCEL_SKILL } from '@omk-skills/bundle';
import { detectLanguage, opensWithContinue } from '@omk-skills/intent';
import type { CommandOutcome, Context } from '@omk-skills/runs';
import {
  chainOf,
  currentRun,
  handOff,
  hasWorkflow,
  listChecks,
  refuse,
  startRun,
  viewRun,
} from '@omk-skills/runs';
import { plainSkill } from '../skills.ts';
import { viewFirstIntroduction, viewIntroduction } from '../told.ts';
import { cancelRun } from './bookkeeping.ts';
import { findTarget, ownedRun, type Sender } from './target.ts';

export function start(context: Context, sender: Sender, name: string, args: string): CommandOutcome {
  const { catalog, harness, store } = context;
  const skill =
    catalog.find(name.replace(/^\$/, '')) ??
    refuse({ kind: 'no-such-skill', name, installed: catalog.keywords().map((keyword) => keyword.name) });
  const session = sender.session || (findTarget(context, sender)?.session_id ?? '');
  if (store.conversation(session).ruled_out.includes(skill.name))
    refuse({ kind: 'ruled-out', skill: skill.name });
  if (skill.name === CANCEL_SKILL) return cancelRun(context, sender);
  if (!hasWorkflow(skill)) return plainSkill(context, skill, args, session);
  if (!session) refuse({ kind: 'start-by-prompt', skill: skill.name });

  const running = currentRun(context, session);
  const isWatched = running !== undefined && !running.unproven.includes('hooks');
  // Starting twice is starting once, however the model words the task the second time.
  if (
    isWatched &&
    running.status === 'active' &&
    chainOf(context, running).some((run) => run.skill === skill.name)
  )
    return { kind: 'already-running', skill: skill.name, view: viewRun(context, running) };
  const { current, resumed } = startRun(context, skill, running, {
    session_id: session,
    prompt: args,
    args,
    continues: opensWithContinue(args),
    language: detectLanguage(args),
    unproven: !isWatched && harness.remedies?.hooks ? ['hooks'] : [],
  });
  const checkList = resumed ? undefined : listChecks(context, current);
  return {
    kind: 'started',
    skill: skill.name,
    view: viewFirstIntroduction(context, current, resumed),
    checkList,
  };
}

export function handoff(context: Context, sender: Sender, wanted: string | undefined): CommandOutcome {
  const run = ownedRun(context, sender);
  const earlier = context.store.run(run.handed_to);
  if (earlier) return { kind: 'already-handed-off', skill: run.skill, view: viewRun(context, earlier) };
  if (run.status !== 'complete') refuse({ kind: 'not-finished', run });
  const { skill, args, current } = handOff(context, run, wanted);
  if (!current) return plainSkill(context, skill, args || run.task, run.session_id);
  const [view, checkList] = [viewIntroduction(context, current), listChecks(context, current)];
  return { kind: 'handed-off', from: run.skill, skill: skill.name, args, view, checkList };
}
