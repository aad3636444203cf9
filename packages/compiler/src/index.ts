export { assembleBundle, type Bundle, type Runtime } from './bundle/assemble.ts';
export { borrowFrom } from './bundle/borrow.ts';
export { inPlugin } from './bundle/in-plugin.ts';
export { joinPackCode, keepSkillCode, liftSkillHooks } from './bundle/pack-code.ts';
export { renameInPack } from './bundle/rename.ts';
export { filterPack, PACK_WIDE, selectWithNeeds } from './bundle/select.ts';
export {
  type Advice,
  applyEdits,
  type Diagnostic,
  type Edit,
  FILE_START,
  type Position,
  positionAt,
} from './diagnostic.ts';
export { hashOf } from './file-hash.ts';
export { listingEntry } from './listing-entry.ts';
export { MAX_PARSED_LENGTH } from './parse-limit.ts';
export { readCode } from './read/code/read-code.ts';
export { codeFinder } from './read/code-at.ts';
export { readFrontmatter } from './read/frontmatter.ts';
export { ROLE_KEYS, SKILL_KEYS } from './read/keys.ts';
export { LFS_POINTER_START, readLfsPointer } from './read/lfs-pointer.ts';
export { findPacks, isScenario, type PackLayout } from './read/pack-layout.ts';
export { findHomePaths } from './read/plugin/home-paths.ts';
export { type Manifest, pathIn } from './read/plugin/manifests.ts';
export { isUnder, type Plugin, pluginAt } from './read/plugin/plugins.ts';
export { type PackReading, readPacks } from './read/read-packs.ts';
export { hasInvalidBytes, readText, textOf } from './read/read-text.ts';
export { reuseUnchangedFiles } from './read/reuse.ts';
export { asName, suggest } from './read/suggest.ts';
export { type Survey, survey } from './read/survey.ts';
export type { FolderSurvey } from './read/survey-folder.ts';
export { unsafeLink, walk } from './read/walk.ts';
export { conform } from './read/yaml/conform.ts';
export { readYaml, type Yaml } from './read/yaml/read-yaml.ts';
export { parseMarkdown } from './remark.ts';
export { remember } from './remember.ts';
export { getCodeFolder } from './render/code.ts';
export { withoutHarnessSyntax } from './render/harness-syntax.ts';
export { type CompiledPack, compilePack, packCompiler } from './render/pack.ts';
export type { PackSource, RoleSource, SkillSource, SourceDocument } from './source.ts';
export { findTags } from './template/tags.ts';
export { type ToolName, toolNames } from './tool-names.ts';
