export {
  type Adapter,
  type Capabilities,
  FEATURES,
  type Loss,
  type RenderedRole,
  TOOLS,
  type Wording,
} from './adapter.ts';
export { assembleBundle, type Bundle, type Runtime } from './bundle/assemble.ts';
export { type Diagnostic, type Position, positionAt } from './diagnostic.ts';
export { jsonFile, type OutputFile, sha256 } from './output-file.ts';
export { readPacks } from './read/read-packs.ts';
export { isInside } from './read/walk.ts';
export { withFrontmatter } from './render/markdown-file.ts';
export { type CompiledPack, compilePack } from './render/pack.ts';
export { ignoredModelTier, nativeTools } from './render/role-tools.ts';
export type { PackSource, RoleSource, SkillSource } from './source.ts';
