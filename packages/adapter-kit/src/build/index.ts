// What an adapter tells the compiler, and the helpers for the files that it emits.

export {
  type Adapter,
  type Capabilities,
  FEATURES,
  type Feature,
  type Loss,
  TOOLS,
  type Tool,
  type ToolSupport,
} from './adapter.ts';
export { findKeySpelling } from './key-spelling.ts';
export { withFrontmatter } from './markdown-file.ts';
export { jsonFile, type OutputFile, sha256 } from './output-file.ts';
export { ignoredModelTier, nativeTools } from './role-tools.ts';
