import { dirname } from 'node:path';
import type { Skill } from '@omk-skills/bundle';
import { splitCompiledSkill } from '@omk-skills/bundle';
import type { PackManifest } from '@omk-skills/schema';
import { declaredFlags } from '@omk-skills/workflow';
import type { Cancellation, PlainSkill } from '../outcomes.ts';
import { skillPieces, taskInText } from './briefing.ts';
import type { MessageContext } from './context.ts';
import { dataBlock } from './data-block.ts';
import { fit } from './fit.ts';
import { runtimeCommand, shellWord } from './shell.ts';
import { status } from './status.ts';

export function plainSkillMessage(context: MessageContext, outcome: PlainSkill, maxBytes?: number): string {
  const { skill, task, session, path, withSkill, typedNow } = outcome;
  const runtime =
    runtimeCommand(context.findLayer?.(skill.name)?.dir ?? context.bundleDir) +
    (context.harness.sessionVariable ? '' : ` --session ${shellWord(session)}`);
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

export function insteadOfForeign({ name, file }: Skill, markdown: string, maxBytes: number): string {
  const lead = `[omk] That tool would load a copy of ${name} that was built for another harness. Follow this one instead.`;
  const text = `Base directory: ${dirname(file)}\n${splitCompiledSkill(markdown).body}`;
  return fit([{ text: lead }, { text, short: `Read ${file}.` }], maxBytes);
}

export function cancelMessage(context: MessageContext, outcome: Cancellation): string {
  if (outcome.kind === 'cancelled') return status(context, outcome.view);
  const ways = outcome.openRuns.map((id) => `\`$cancel ${id}\``).join(' or ');
  const elsewhere = ways && ` Other runs are open in this project; the user can end one with ${ways}.`;
  return `[omk] Nothing is running in this conversation, so nothing was cancelled.${elsewhere} Tell the user that.`;
}

export function skillList(packs: PackManifest[]): string {
  const lines = packs.flatMap(({ name: pack, skills }) =>
    skills.length === 0
      ? []
      : [
          `${pack}:`,
          ...skills.map(({ name, description }) => `- $${name}: ${description.replace(/\s+/g, ' ').trim()}`),
        ],
  );
  return `[omk] The installed skills, as their packs describe them:\n${dataBlock('skills', lines.join('\n'))}`;
}

export function helpMessage({ name, file, workflow }: Skill): string {
  const flags = Object.entries(workflow ? declaredFlags(workflow) : {}).map(([flag, option]) => {
    const value =
      typeof option.default === 'boolean' ? '' : typeof option.default === 'number' ? ' N' : ' TEXT';
    const meaning = [option.description, option.default && `Default ${option.default}.`]
      .filter(Boolean)
      .join(' ');
    return `  --${flag}${value}${meaning && `: ${meaning}`}`;
  });
  return [
    `[omk] The user asks how to use ${name}. Start nothing. Say what it is for, from ${file}, and give them this:`,
    `- \`$${name} <task>\` starts it, with these flags:`,
    ...flags,
    `- Its phases: ${Object.keys(workflow?.phases ?? {}).join(', ')}.`,
    `- \`$${name} status\` shows its latest run, \`$${name} continue\` takes that up, and \`$cancel\` stops it.`,
  ].join('\n');
}
