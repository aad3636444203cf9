import type { SkillFrontmatter } from '@omk-skills/adapter-kit/basics';
import { decodeText, isMapping } from '@omk-skills/adapter-kit/basics';
import { findKeySpelling, type Loss, type OutputFile } from '@omk-skills/adapter-kit/build';
import { parse, stringify } from 'yaml';

const KEY = 'disable-model-invocation';
const SETTINGS = 'agents/openai.yaml';

/** Codex ignores the key, and hides a skill from its model only by a policy in this file, which the skill may have already. */
export function withInvocationPolicy(
  frontmatter: SkillFrontmatter,
  files: OutputFile[],
): { files: OutputFile[]; losses: Loss[] } {
  if (frontmatter[findKeySpelling(frontmatter, KEY)] !== true) return { files, losses: [] };
  const own = files.find(({ path }) => path === SETTINGS);
  const settings = own ? readSettings(own) : {};
  if (!settings) {
    const outcome = `dropped: the skill's ${SETTINGS} is not a YAML mapping`;
    return { files, losses: [{ feature: `key \`${KEY}\``, outcome }] };
  }
  const policy = { ...(isMapping(settings.policy) ? settings.policy : {}), allow_implicit_invocation: false };
  const contents = stringify({ ...settings, policy }, { lineWidth: 0 });
  return { files: [...files.filter((file) => file !== own), { path: SETTINGS, contents }], losses: [] };
}

function readSettings({ contents }: OutputFile): Record<string, unknown> | undefined {
  try {
    const settings: unknown = parse(decodeText(Buffer.from(contents)), { logLevel: 'error' }) ?? {};
    return isMapping(settings) ? settings : undefined;
  } catch {
    // Codex could not read it either, and the build says so.
    return undefined;
  }
}
