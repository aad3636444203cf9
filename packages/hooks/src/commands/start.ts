import { CANCEL_SKILL, markSkillsLoaded, readPackCode } from '@omk-skills/bundle';
import { detectLanguage, opensWithContinue } from '@omk-skills/intent';
import type { CommandOutcome } from '@omk-skills/messages/data';
import { hasWorkflow, startRun } from '@omk-skills/runs/start';
import { planHandoff } from '@omk-skills/workflow';
import type { Context } from '../context.ts';
import { plainSkill } from '../skills.ts';
import { viewFirstIntroduction, viewIntroduction } from '../told.ts';
import { listCautions, listChecks, viewRun } from '../view.ts';
import { cancelRun } from './bookkeeping.ts';
import { findTarget, getOwnedRun, refuse, type Sender } from './target.ts';

export function start(context: Context, sender: Sender, name: string, args: string): CommandOutcome {
  const { catalog, harness, runs } = context;
  const skill =
    catalog.find(name.replace(/^\$/, '')) ??
    refuse({ kind: 'no-such-skill', name, installed: catalog.keywords().map((keyword) => keyword.name) });
  const session = sender.session || (findTarget(runs, sender)?.session_id ?? '');
  if (runs.conversation(session).ruled_out.includes(skill.name))
    refuse({ kind: 'ruled-out', skill: skill.name });
  if (skill.name === CANCEL_SKILL) return cancelRun(context, sender);
  turnOnHooks(context, skill.name, session);
  if (!hasWorkflow(skill)) return plainSkill(context, skill, args, session);
  if (!session) refuse({ kind: 'start-by-prompt', skill: skill.name });

  const running = runs.openCurrent(session);
  const isWatched = running !== undefined && !running.unproven.includes('hooks');
  // Starting twice is starting once, however the model words the task the second time.
  if (isWatched && running.status === 'active' && runs.chain(running).some((run) => run.skill === skill.name))
    return { kind: 'already-running', skill: skill.name, view: viewRun(context, running) };
  const { current, resumed } = startRun(runs, skill, {
    session_id: session,
    prompt: args,
    cwd: sender.cwd,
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
    cautions: listCautions(context, current),
  };
}

export function handoff(context: Context, sender: Sender, wanted: string | undefined): CommandOutcome {
  const { runs, catalog } = context;
  const run = getOwnedRun(runs, sender);
  const earlier = runs.find(run.handed_to);
  if (earlier) return { kind: 'already-handed-off', skill: run.skill, view: viewRun(context, earlier) };
  if (run.status !== 'complete') refuse({ kind: 'not-finished', run });
  const { skill: name, args } = planHandoff(runs.judge(run), catalog.canonical, wanted);
  const skill = catalog.find(name) ?? refuse({ kind: 'not-installed', skill: name });
  const { entered } = runs.send(run.run_id, { kind: 'hand-off', skill: name });
  turnOnHooks(context, skill.name, run.session_id);
  if (!entered) return plainSkill(context, skill, args || run.task, run.session_id);
  const view = viewIntroduction(context, entered);
  return {
    kind: 'handed-off',
    from: run.skill,
    skill: name,
    args,
    view,
    checkList: listChecks(context, entered),
  };
}

/** The skill reaches the model in our reply, which neither the prompt's hook nor the harness's skill tool sees. */
function turnOnHooks({ catalog, harness }: Context, skill: string, session: string): void {
  const dir = catalog.findLayer(skill)?.dir;
  if (dir && readPackCode(dir)) markSkillsLoaded({ harness: harness.id, session }, [skill]);
}
