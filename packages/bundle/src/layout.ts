import type { SkillManifest } from '@omk-skills/schema';

/** The one skill that the runtime knows by name. */
export const CANCEL_SKILL = 'cancel';

/** Set for a harness that `omk-skills run` only asks for a verdict. Its prompt quotes the task, and must start nothing. */
export const REVIEW_VARIABLE = 'OMK_REVIEW';

/** The plugin that an install makes. An author's build may have another name. */
export const MAIN_PLUGIN = 'omk';

/** A project's install, where it has hooks of its own. Its skills come before those of any other plugin. */
export const PROJECT_PLUGIN = 'omk-project';

/** Where the compiler puts, and the runtime finds, what every bundle has. */
export const BUNDLE_PATHS = {
  manifest: 'bundle.json',
  launcher: 'omk.cjs',
  engine: 'runtime/engine.cjs',
  keywords: 'runtime/keywords.json',
  cues: 'runtime/cues.txt',
  /** An install that lacks it is too old to share events with another. */
  pluginName: 'runtime/plugin.txt',
  /** Only a bundle whose packs have servers, hooks or instructions has these two. */
  packCode: 'runtime/pack-code.json',
  packRunner: 'runtime/pack-code.cjs',
  /** The files that those load. Hidden, so that no harness takes a SKILL.md there for a skill. */
  packFiles: '.packs',
  stateSchema: 'schemas/state.schema.json',
} as const;

export function skillPaths(name: string): Record<'dir' | 'markdown' | 'compiled' | 'verbatim', string> {
  const dir = `skills/${name}`;
  return {
    dir,
    markdown: `${dir}/SKILL.md`,
    compiled: `${dir}/omk.json`,
    verbatim: `${dir}/omk-instructions.txt`,
  };
}

/** Kept apart from the manifest, which is too large for a hook to read. */
export interface KeywordIndex {
  format: 1;
  skills: Omit<SkillManifest, 'description'>[];
}

/**
 * Splits a SKILL.md that the compiler wrote, whose frontmatter has no line break inside a value. Git may have
 * checked it out with other line endings.
 */
export function splitCompiledSkill(text: string): { frontmatter: string; body: string } {
  const markdown = text.startsWith('---\r') ? text.replaceAll('\r\n', '\n') : text;
  const end = markdown.indexOf('\n---\n');
  return { frontmatter: markdown.slice(0, end), body: markdown.slice(end + '\n---\n'.length) };
}
