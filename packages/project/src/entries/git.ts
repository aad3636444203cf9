export { GitError, type GitResult, runGit, tryGit } from '../git.ts';
export { findRepository, listLinkedCheckouts, openRepository } from '../repository.ts';
export { realFolder, type Worktree } from '../worktrees.ts';
