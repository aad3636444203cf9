export {
  GitError,
  type GitResult,
  parseObjectBatch,
  runGit,
  tryGit,
  withoutRepositoryVariables,
} from '../git.ts';
export { checkOutSubmodules, copyIncludedFiles, leaveVirtualEnvironment } from '../new-checkout.ts';
export { isOwnWorktree, locateWorktrees } from '../own-worktrees.ts';
export { findRepository, listLinkedCheckouts, openRepository } from '../repository.ts';
export { findDefaultBranch, findMergeBase, listBranches, resolveCommits } from '../revisions.ts';
export { realFolder, type Worktree } from '../worktrees.ts';
