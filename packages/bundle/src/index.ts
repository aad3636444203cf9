export { type Catalog, openCatalog, type Skill } from './catalog.ts';
export { formatCues } from './cues.ts';
export { cameFirst } from './hook-calls.ts';
export { isSkillLoaded, logCall, markSkillsLoaded, readCalls } from './hook-log.ts';
export { readCues } from './keywords.ts';
export {
  cameWithClone,
  findTrustedBundle,
  type Layer,
  listLayers,
  readLayer,
  sortByPrecedence,
} from './layers.ts';
export {
  BUNDLE_PATHS,
  CANCEL_SKILL,
  type KeywordIndex,
  MAIN_PLUGIN,
  PROJECT_PLUGIN,
  REVIEW_VARIABLE,
  skillPaths,
  splitCompiledSkill,
} from './layout.ts';
export {
  expandVariables,
  listVariables,
  NO_PACK_CODE,
  type PackCode,
  readPackCode,
  type StoredPackCode,
} from './pack-code.ts';
export { folderId, isTrusted, markInBundle, markInGit, readMark, type TrustMark } from './trust.ts';
