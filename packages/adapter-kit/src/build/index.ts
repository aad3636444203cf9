// What an adapter tells the compiler, and the helpers for the files that it emits.

export {
  type Adapter,
  type Capabilities,
  FEATURES,
  type Feature,
  type Loss,
  type PluginAbout,
  TOOLS,
  type Tool,
  type ToolSupport,
} from './adapter.ts';
export { findKeySpelling } from './key-spelling.ts';
export { withFrontmatter } from './markdown-file.ts';
export { jsonFile, type OutputFile, sha256 } from './output-file.ts';
export {
  addHookEntries,
  formatMcpJsonEntry,
  listHookEntries,
  listInstructionEntries,
  mapServers,
  type PackCodeSupport,
  planLaunch,
  requireFromProject,
  requireHookFromProject,
  sortHeaders,
  TOOL_EVENTS,
} from './pack-code.ts';
export { ignoredModelTier, listMcpTools, nativeTools, ROLE_TOOL_KINDS, type RoleTool } from './role-tools.ts';
