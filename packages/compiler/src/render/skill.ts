import { basename } from 'node:path';
import type { Adapter, Loss } from '@omk-skills/adapter-kit/build';
import { findKeySpelling, jsonFile, type OutputFile, withFrontmatter } from '@omk-skills/adapter-kit/build';
import { skillPaths } from '@omk-skills/bundle';
import type { CompiledSkill, SkillFrontmatter } from '@omk-skills/schema';
import skillSchema from '@omk-skills/schema/schemas/skill.schema.json';
import { listNextSkills } from '@omk-skills/workflow';
import { getSkillHooks, splitSkillHooks } from '../read/code/hooks.ts';
import type { SkillSource } from '../source.ts';
import { expand } from '../template/expand.ts';
import { harnessSyntaxLosses, withoutHarnessSyntax } from './harness-syntax.ts';

const AGENT_SKILLS_KEYS = ['name', 'description', 'license', 'compatibility', 'metadata'];
/** Keys that the runtime acts on, so no harness has to. */
const RUNTIME_KEYS = Object.keys(skillSchema.properties).filter(
  (key) => ![...AGENT_SKILLS_KEYS, 'allowed-tools', 'argument-hint'].includes(key),
);
/** In brackets, so that in a command such as `gh pr view {{ARGUMENTS}}` it still reads as a blank to fill. */
const TASK_IN_WORDS = "<the task in the user's request>";

export function renderSkill(skill: SkillSource, adapter: Adapter): { files: OutputFile[]; losses: Loss[] } {
  const { frontmatter } = skill;
  const paths = skillPaths(frontmatter.name);
  const own = adapter.emitSkillFiles?.(frontmatter, skill.supportFiles);
  const losses: Loss[] = own?.losses ?? [];
  const files = (own?.files ?? skill.supportFiles).map((file) => ({
    ...file,
    path: `${paths.dir}/${file.path}`,
  }));

  const text = expand(skill.body, adapter, losses);

  let body = text.join(adapter.capabilities.argumentsPlaceholder ?? TASK_IN_WORDS);
  const hazard = adapter.capabilities.substitutions.find(({ pattern }) =>
    text.some((part) => pattern.test(withoutHarnessSyntax(part, frontmatter))),
  );
  if (hazard && adapter.wording.pointer) {
    files.push({ path: paths.verbatim, contents: text.join(TASK_IN_WORDS) });
    body = `\n${adapter.wording.pointer(basename(paths.verbatim))}\n`;
    losses.push({ feature: hazard.effect, outcome: `the text is kept whole in ${basename(paths.verbatim)}` });
  }
  losses.push(...harnessSyntaxLosses(skill, adapter, Boolean(hazard && adapter.wording.pointer)));
  if (frontmatter.workflow && adapter.wording.withoutHooks)
    losses.push({
      feature: 'workflow',
      outcome: 'nothing holds its loop, or records a verdict or an answer',
    });
  body = preamble(skill, adapter) + body;
  files.push({
    path: paths.markdown,
    contents: withFrontmatter(harnessKeys(frontmatter, adapter, losses), body),
  });

  const compiled: CompiledSkill = {
    format: 1,
    text,
    sections: renderSections(skill, adapter, losses),
    ...declarations(frontmatter),
  };
  // The runtime reads a plain skill straight from its SKILL.md.
  const isPlain =
    text.length === 1 &&
    body === text[0] &&
    !compiled.handoff &&
    compiled.next.length + compiled.pipeline.length === 0;
  if (!isPlain) files.push(jsonFile(paths.compiled, compiled));
  return { files, losses };
}

function renderSections(
  { sections }: SkillSource,
  adapter: Adapter,
  losses: Loss[],
): CompiledSkill['sections'] {
  const byPhase = new Map<string, string[]>();
  for (const { phase, body } of sections) {
    const earlier = byPhase.get(phase) ?? [];
    const [first = '', ...rest] = expand(body, adapter, losses);
    byPhase.set(phase, [...earlier.slice(0, -1), (earlier.at(-1) ?? '') + first, ...rest]);
  }
  return Object.fromEntries(byPhase);
}

/** For a model that loaded the skill without our hook, and so has yet to start the run. */
function preamble({ frontmatter: { name, workflow }, body }: SkillSource, { wording }: Adapter): string {
  if (!workflow && !body.references.some(({ kind }) => kind === 'command')) return '';
  const meaning = `\`omk.cjs\` below means the shell command \`${wording.runtime}\`.`;
  if (!workflow) return `\n> ${meaning}\n`;
  return (
    `\n> ${meaning} If an \`[omk]\` message about ${name} came with this request, follow it. ` +
    `Otherwise, before anything else, run \`omk.cjs start ${name} '<the task>'\` and follow its reply; if it refuses, set this skill aside.\n` +
    (wording.withoutHooks ? `>\n> ${wording.withoutHooks}\n` : '')
  );
}

function harnessKeys(
  frontmatter: SkillFrontmatter,
  { capabilities }: Adapter,
  losses: Loss[],
): Record<string, unknown> {
  const kept = [...AGENT_SKILLS_KEYS, ...capabilities.skillKeys].map(
    (key) => [key, findKeySpelling(frontmatter, key)] as const,
  );
  // A hint is only ever shown in a menu, so a harness without that menu loses nothing by it.
  const unreported = [
    ...kept.map(([, written]) => written),
    ...RUNTIME_KEYS,
    'argument-hint',
    findKeySpelling(frontmatter, 'hooks'),
  ];
  for (const key of Object.keys(frontmatter).filter((one) => !unreported.includes(one))) {
    losses.push({ feature: `key \`${key}\``, outcome: 'dropped: the harness does not read it' });
  }
  const keys = Object.fromEntries(kept.map(([key, written]) => [key, frontmatter[written]]));
  const { frontmatter: hooks } = splitSkillHooks(getSkillHooks(frontmatter));
  if (hooks)
    losses.push({
      feature: 'a hook that asks a model',
      outcome:
        'hooks' in keys ? 'runs when the harness loads the skill, but not after `$name`' : 'does not run',
    });
  return 'hooks' in keys ? { ...keys, hooks } : keys;
}

/** Gives every artifact its path, and names the one that `handoff` means. */
function declarations(
  frontmatter: SkillFrontmatter,
): Pick<CompiledSkill, 'workflow' | 'handoff' | 'pipeline' | 'next'> {
  const { workflow, handoff, pipeline = [] } = frontmatter;
  const chain = { pipeline, next: listNextSkills(frontmatter) };
  if (!workflow || !handoff) return { workflow, handoff, ...chain };
  const artifacts = Object.entries(workflow.artifacts ?? {}).map(
    ([name, artifact]) => [name, { path: handoff, ...artifact }] as const,
  );
  const handed =
    artifacts.find(([, { path }]) => path === handoff) ?? (['handoff', { path: handoff }] as const);
  return {
    workflow: { ...workflow, artifacts: Object.fromEntries([...artifacts, handed]) },
    handoff: handed[0],
    ...chain,
  };
}
