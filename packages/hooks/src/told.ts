import type { RunView, Topic } from '@omk-skills/messages/data';
import { shortHash } from '@omk-skills/project/storage';
import type { Run } from '@omk-skills/schema';
import type { Context } from './context.ts';
import { viewForModel, viewRun } from './view.ts';

// A conversation remembers what its model has been told, each topic with a digest of what was said about it.

type Said = [topic: Topic, content: unknown][];

function statusTopics({ run, figures, options, routes }: RunView): Said {
  const place = [run.run_id, run.history.length];
  const { choice, answered } = run.evidence;
  return [
    ['run', run.run_id],
    ['figures', [run.run_id, figures, run.todos.map(({ status }) => status)]],
    ['choices', [place, options, choice?.option, options.length > 1 && answered]],
    ...routes.map(({ to }): Said[number] => [`route ${to}`, [place, routes.filter((one) => one.to === to)]]),
  ];
}

function briefingTopics({ run, uses }: RunView): Said {
  const hasFields = run.definition.workflow.state !== undefined;
  const topics: (Said[number] | false)[] = [
    ['commands', ''],
    ['task', run.task],
    ['given', run.given],
    run.pass !== undefined && ['plan', [run.caller, run.pass.plan?.unticked]],
    Object.keys({ ...run.artifacts, ...run.given }).length > 0 && ['state', ''],
    uses.todos && ['todos', ''],
    hasFields && ['fields', ''],
    uses.checks && ['checks', run.checks.map((check) => check.run)],
  ];
  return topics.filter((topic) => topic !== false);
}

function recall({ runs }: Context, view: RunView, said: Said, { isHeard }: { isHeard: boolean }): RunView {
  // Short commands go to the run that it called.
  if (view.run.callee) return view;
  const conversation = runs.conversation(view.run.session_id);
  const before = conversation.told ?? [];
  const now = said.map(([topic, content]) => ({
    topic,
    key: `${topic}:${shortHash(JSON.stringify(content))}`,
  }));
  const isReplaced = (key: string): boolean =>
    key.startsWith('route ') || now.some(({ topic }) => key.startsWith(`${topic}:`));
  if (isHeard)
    conversation.told = [...before.filter((key) => !isReplaced(key)), ...now.map(({ key }) => key)];
  const known = now.filter(({ key }) => before.includes(key)).map(({ topic }) => topic);
  // A short command means nothing to a model that was never told the long one.
  const knowsCommands = [...before, ...now.map(({ key }) => key)].some((key) => key.startsWith('commands:'));
  return knowsCommands && !view.isBriefingDue ? { ...view, known } : view;
}

/** For the reply to a command that went well. */
export function viewNews(context: Context, run: Run): RunView {
  const view = viewForModel(context, run);
  return recall(context, view, statusTopics(view), { isHeard: true });
}

/** For the answer to a hook, which some harnesses discard. */
export function viewAside(context: Context, run: Run): RunView {
  const view = viewRun(context, run);
  return recall(context, view, statusTopics(view), { isHeard: false });
}

/** For the briefing on a run that was called, or handed off to. */
export function viewIntroduction(context: Context, run: Run): RunView {
  const view = viewForModel(context, run);
  return recall(context, view, [...briefingTopics(view), ...statusTopics(view)], { isHeard: true });
}

/** The same when the user starts one, which counts on nothing that was said before. */
export function viewFirstIntroduction(context: Context, run: Run, isResumed: boolean): RunView {
  const conversation = context.runs.conversation(run.session_id);
  for (const key of ['told', 'briefing_due', 'skill_due'] as const) delete conversation[key];
  const view = viewIntroduction(context, run);
  return isResumed ? { ...view, known: undefined } : view;
}

/** The harness discards the briefing, so the model gets it with whatever it hears next. */
export function markBriefingDue({ runs }: Context, run: Run, withSkill: boolean): void {
  Object.assign(runs.conversation(run.session_id), {
    briefing_due: true,
    skill_due: withSkill || undefined,
  });
}
