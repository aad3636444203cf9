export type { Dialect, Environment, Host, Payload } from './dialect.ts';
export { hookErrorLog, logHookError } from './error-log.ts';
export type { Decision, EventBody } from './events.ts';
export {
  answerOf,
  bodyOf,
  contentOf,
  listOf,
  originOf,
  recordOf,
  samplePrompt,
  textOf,
} from './json-hooks.ts';
export { projectConfig } from './project/project.ts';
export { projectStatus, type RunStatus } from './status.ts';
export { latestOfSkillFile, latestRunFile, RUNS_DIR } from './store/paths.ts';
