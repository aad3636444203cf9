// What an adapter tells the installer and `doctor`, and the helpers for looking at a machine.

export { getList, getValue, peekConfig, type SharedConfig, type ValuePath } from './config.ts';
export { hasReceipt, KEEP_LINE_ENDINGS, listFolder, receiptFile } from './files.ts';
export { harnessHome } from './harness-home.ts';
export type {
  Finding,
  HookCommand,
  Installation,
  InstallContext,
  Layout,
  Scope,
  Target,
} from './installation.ts';
export { type Lack, lacksInVersion } from './lacks.ts';
export {
  finderCommand,
  NODE_FINDER,
  nodeFinder,
  portableCommand,
  RUN_FINDER,
  RUN_IF_PRESENT,
  rerouteHooks,
  shellQuote,
  throughNodeFinder,
} from './node-finder.ts';
export { findProgram, runInScratchHome, versionText } from './programs.ts';
export { type Outcome, runProgram } from './run-program.ts';
