export type * from '../generated/types.ts';
export { decodeText } from './decode-text.ts';
export { BUNDLE_PATHS, CANCEL_SKILL, type KeywordIndex, skillPaths } from './layout.ts';
export { childGates, choicesIn, type GateSite, gateSites, nextSkillsOf, transitionsOf } from './workflow.ts';
