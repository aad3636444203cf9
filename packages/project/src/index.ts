export { isLog, isReport, isSource, outputFolderOf } from './file-kinds.ts';
export { ensureDir, readIfFile, writeWhole } from './files.ts';
export { entriesOf, type Folder, openFolder, routeTo, staysInside } from './folder.ts';
export { shortHash } from './hash.ts';
export { acquireLock } from './lock.ts';
export * as paths from './paths.ts';
export {
  briefPage,
  CONFIG_FILE,
  cancelledFile,
  conversationFile,
  fileName,
  LOGS_DIR,
  latestOfSkillFile,
  latestRunFile,
  RUNS_DIR,
  runFile,
  STATE_DIR,
} from './paths.ts';
export { type FactsProblem, refuse } from './problem.ts';
export { openProject, type Project } from './project.ts';
export { randomId } from './random-id.ts';
export { ancestorsOf, linkedCheckouts, repositoryAround } from './repository.ts';
export { findRoot, sharedFolders } from './root.ts';
export type { Change, Entry } from './snapshots/compare.ts';
export { matchesFingerprint } from './snapshots/fingerprint.ts';
export { Git, unlessGitFails } from './snapshots/git.ts';
export { readManifest } from './snapshots/manifest.ts';
export { fileAt, fromRaw, stampOf, statsOf } from './snapshots/raw-paths.ts';
export { SnapshotReader } from './snapshots/snapshots.ts';
export { isUnwritable, refuse as refuseStore, type StoreProblem } from './store-problem.ts';
export {
  type ActiveMark,
  activeMarkFile,
  type Environment,
  readActiveMark,
  saveActiveMark,
  userStateFile,
} from './user-state.ts';
export { realFolder, type Worktree } from './worktrees.ts';
