import { CANCEL_SKILL, type Run } from '@omk-skills/schema';
import type { Context } from '../context.ts';
import { briefing } from '../messages/briefing.ts';
import { plainSkillMessage } from '../messages/plain-skill.ts';
import { Refusal, UsageError } from '../refusal.ts';
import { hasWorkflow } from '../runs/create.ts';
import { handOff } from '../runs/handoff.ts';
import { chainOf, frontRun } from '../runs/lifecycle.ts';
import { startRun } from '../runs/start.ts';
import { cancelRun } from './bookkeeping.ts';
import type { Invocation } from './invocation.ts';
import { findTarget, ownedRun } from './target.ts';

export function start(context: Context, invocation: Invocation): string {
  const { catalog, dialect, store } = context;
  const [name, ...words] = invocation.args;
  if (!name) throw new UsageError('Name the skill to start.');
  const skill = catalog.find(name.replace(/^\$/, ''));
  if (!skill)
    throw new Refusal(
      `There is no skill "${name}". Installed: ${catalog.keywords
        .slice(0, 50)
        .map((keyword) => keyword.name)
        .join(', ')}.`,
    );
  const session = invocation.session || (findTarget(context, invocation)?.session_id ?? '');
  const args = words.join(' ');

  const conversation = store.conversation(session);
  if (conversation.ruled_out.includes(skill.name))
    throw new Refusal(
      `The user has not asked to run ${skill.name} now. Set it aside, and answer what they did ask.`,
    );
  if (skill.name === CANCEL_SKILL) return cancelRun(context, invocation);
  if (!hasWorkflow(skill)) return plainSkillMessage(context, skill, args, { withSkill: true }, session);
  if (!session)
    throw new Refusal(
      `The harness does not say which conversation is calling, so no run was started. The user can start it by typing: $${skill.name} <task>`,
    );

  const front = frontRun(context, session);
  const isWatched = front !== undefined && !front.unproven.includes('hooks');
  // Starting twice is starting once, however the model words the task the second time.
  if (
    isWatched &&
    front.status === 'active' &&
    chainOf(context, front).some((run) => run.skill === skill.name)
  ) {
    return briefing(context, front, { withSkill: false, lead: `${skill.name} is already running.` });
  }
  const remedy = isWatched ? undefined : dialect.remedies?.hooks;
  const started = startRun(context, skill, {
    session_id: session,
    prompt: args,
    args,
    unproven: remedy ? ['hooks'] : [],
  });
  const lead =
    remedy &&
    `No omk hook has run for this request. If the user typed $${skill.name}, nothing will hold the loop or record approvals, so tell them now: ${remedy}`;
  return briefing(context, started.front, { withSkill: started.front.skill !== skill.name, lead });
}

export function handoff(context: Context, invocation: Invocation): string {
  const run = ownedRun(context, invocation);
  const earlier = context.store.run(run.handed_to);
  if (earlier)
    return briefing(context, earlier, { withSkill: false, lead: `${run.skill} has already handed off.` });
  assertFinished(run);
  const { skill, args, front } = handOff(context, run, invocation.args[0]);
  if (!front) return plainSkillMessage(context, skill, args || run.task, { withSkill: true }, run.session_id);
  return briefing(context, front, {
    withSkill: true,
    lead: `${run.skill} hands off to ${skill.name}${args ? `, with: ${args}` : '.'}`,
  });
}

function assertFinished(run: Run): void {
  if (run.status !== 'complete')
    throw new Refusal(
      `${run.skill} is ${run.status === 'active' ? 'not finished' : run.status}, so it cannot hand off.`,
    );
}
