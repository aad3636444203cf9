import type { PackManifest } from '@omk-skills/adapter-kit/basics';
import { MAIN_PLUGIN, PROJECT_PLUGIN, skillPaths } from '@omk-skills/adapter-kit/basics';
import { type OutputFile, withFrontmatter } from '@omk-skills/adapter-kit/build';

/** They make `/omk:name` the project's skill, whatever the user has installed. The model is not shown them. */
export function slashCommands(packs: PackManifest[]): OutputFile[] {
  const root = '${CLAUDE_PROJECT_DIR}/.claude/skills/omk';
  return packs
    .flatMap(({ skills }) => skills)
    .map(({ name }) => ({
      path: `commands/${MAIN_PLUGIN}/${name}.md`,
      contents: withFrontmatter(
        { description: `The same as /${PROJECT_PLUGIN}:${name}.`, 'disable-model-invocation': true },
        `Follow the skill in @"${root}/${skillPaths(name).markdown}" (read that file if it is not attached). In it, CLAUDE_PLUGIN_ROOT is the folder ${root}, and CLAUDE_SKILL_DIR is ${root}/${skillPaths(name).dir}. The task: $ARGUMENTS\n`,
      ),
    }));
}
