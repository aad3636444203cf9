export { hookErrorLog } from './error-log.ts';
export { inProject } from './in-project.ts';
export {
  cancelFromTerminal,
  openWorkspace,
  projectConfig,
  projectStatus,
  type RunStatus,
  worded,
  workspaceAt,
} from './terminal.ts';
