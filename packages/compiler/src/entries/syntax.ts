// What a skill's keys and text may hold, for lint and import.
export { listingEntry } from '../listing-entry.ts';
export { ROLE_KEYS, SKILL_KEYS } from '../read/keys.ts';
export { withoutHarnessSyntax } from '../render/harness-syntax.ts';
export { findTags } from '../template/tags.ts';
export { type ToolName, toolNames } from '../tool-names.ts';
