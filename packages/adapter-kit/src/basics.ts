// The few names of the packages below this one that adapters need. No other file passes any on.

export {
  BUNDLE_PATHS,
  cameWithClone,
  expandVariables,
  listVariables,
  MAIN_PLUGIN,
  NO_PACK_CODE,
  type PackCode,
  PROJECT_PLUGIN,
  skillPaths,
  sortByPrecedence,
  splitCompiledSkill,
} from '@omk-skills/bundle';
export { type Environment, isInside } from '@omk-skills/project';
export { discard } from '@omk-skills/project/file-changes';
export { listChildProcesses } from '@omk-skills/project/processes';
export { readTail } from '@omk-skills/project/storage';
export type { PackManifest, ServerManifest, SkillFrontmatter } from '@omk-skills/schema';
export { asList, asRecord, asText, decodeText, isMapping, keepStart } from '@omk-skills/text';
