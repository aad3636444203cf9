import type { Skill } from '../bundle/catalog.ts';
import type { Context } from '../context.ts';
import { placeArtifacts } from '../runs/artifacts.ts';
import { type Delivery, skillPieces, taskInText } from './briefing.ts';
import { dataBlock } from './data-block.ts';
import { fit } from './fit.ts';
import { runtimeCommand, shellWord } from './shell.ts';

/** A skill without a workflow has no run: it is delivered, with what it declares, and that is all. */
export function plainSkillMessage(
  context: Context,
  skill: Skill,
  task: string,
  { withSkill, typedNow, maxBytes }: Delivery,
  session: string,
): string {
  const caller = context.dialect.sessionVariable ? '' : ` --session ${shellWord(session)}`;
  const runtime = runtimeCommand(context.bundleDir) + caller;
  const path =
    skill.handoff && placeArtifacts(context, task, { handoff: { path: skill.handoff } }).artifacts.handoff;
  if (path?.startsWith('.omk/')) context.store.records.claimFolder();
  const onward = skill.next.map(
    (next) =>
      `- ${runtime} start ${next.skill} ${shellWord([next.args, path].filter(Boolean).join(' ') || '<the task>')}`,
  );
  const declared = [
    ...(path ? [`Write its result to ${path}.`] : []),
    ...(onward.length > 0 ? ['When it is done, go on with:', ...onward] : []),
    ...(withSkill && skill.text.some((part) => part.includes('`omk.cjs '))
      ? [`\`omk.cjs\` above means the shell command: ${runtime}`]
      : []),
  ];
  if (!withSkill && declared.length === 0) return '';
  return fit(
    [
      { text: `[omk] ${skill.name}` },
      ...skillPieces(context, skill, withSkill, taskInText(typedNow ? task : undefined)),
      { text: typedNow ? '' : dataBlock('task', task) },
      { text: declared.join('\n') },
    ],
    maxBytes,
  );
}
