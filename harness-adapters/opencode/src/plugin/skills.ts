import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { asText, BUNDLE_PATHS } from '@omk-skills/adapter-kit/basics';
import type { BundledSkill } from '@omk-skills/adapter-kit/plugin';
import type { ToolResult } from './harness-api.ts';

// The harness also reads Claude Code's skills folder, and picks among skills of one name at random.
// So whatever it took from any bundle gives way to the skill in this harness's form.

type Skills = Map<string, BundledSkill>;

const ENTRY = /^ {2}<skill>\n {4}<name>(.*)<\/name>\n[\s\S]*?<location>(.*)<\/location>\n {2}<\/skill>\n/gm;
const ENTITIES = Object.entries({ '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' });

const escaped = (text: string): string =>
  ENTITIES.reduce((all, [char, entity]) => all.replaceAll(char, entity), text);
const unescaped = (text: string): string =>
  ENTITIES.reduceRight((all, [char, entity]) => all.replaceAll(entity, char), text);

const isInBundle = (skillDir: string): boolean => existsSync(join(skillDir, '../..', BUNDLE_PATHS.keywords));

/** Corrects the list of skills in a system prompt. */
export function withOurListing(system: string, skills: Skills): string {
  return system.replace(ENTRY, (entry, name: string, location: string) => {
    if (!isInBundle(dirname(unescaped(location)))) return entry;
    const skill = skills.get(name);
    if (!skill?.modelInvocable) return '';
    const fields = { name, description: skill.description, location: escaped(join(skill.dir, 'SKILL.md')) };
    const lines = Object.entries(fields).map(([tag, text]) => `    <${tag}>${text}</${tag}>\n`);
    return `  <skill>\n${lines.join('')}  </skill>\n`;
  });
}

/** Corrects what the `skill` tool has loaded. */
export function withOurSkill(result: ToolResult, skills: Skills): void {
  const [name, dir] = [asText(result.metadata?.name), asText(result.metadata?.dir)];
  if (!dir || !isInBundle(dir)) return;
  const skill = skills.get(name);
  if (!skill)
    result.output = `[omk] ${name} is installed only for another harness, and cannot run here. Tell the user that \`omk-skills doctor\` gives the fix.`;
  else if (!skill.modelInvocable) result.output = `[omk] Only the user can start ${name}, with \`$${name}\`.`;
  // Also where the copy was ours: the harness has cut a long one short.
  else
    result.output = `<skill_content name="${name}">\n${skill.body.trim()}\n\nBase directory for this skill: ${skill.dir}\n</skill_content>`;
}
