// The few names of the packages below this one that adapters need. No other file passes any on.

export {
  BUNDLE_PATHS,
  cameWithClone,
  MAIN_PLUGIN,
  PROJECT_PLUGIN,
  skillPaths,
  sortByPrecedence,
  splitCompiledSkill,
} from '@omk-skills/bundle';
export { type Environment, isInside } from '@omk-skills/project';
export { listChildProcesses } from '@omk-skills/project/processes';
export type { PackManifest, SkillFrontmatter } from '@omk-skills/schema';
export { asList, asRecord, asText, decodeText, isMapping, keepStart } from '@omk-skills/text';
