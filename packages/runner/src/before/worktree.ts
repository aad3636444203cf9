import { existsSync, mkdirSync, realpathSync, statSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { runPhrases } from '@omk-skills/messages';
import { findRoot } from '@omk-skills/project';
import { copyTree } from '@omk-skills/project/file-changes';
import { findRepository, type GitResult, locateWorktrees, tryGit } from '@omk-skills/project/git';
import { acquireLock, ensureDir } from '@omk-skills/project/storage';
import { ownWorktrees } from '@omk-skills/runs';
import { slugify } from '@omk-skills/text';
import { CannotRun, type Request } from '../request.ts';

export interface Worktree {
  top: string;
  /** The project's folder in it. */
  root: string;
  branch: string;
}

function git({ place }: Request, ...args: string[]): GitResult {
  return tryGit(args, { cwd: place.project, env: place.env });
}

/** A new branch from HEAD, named for the task. `files` come along, since git ignores most specs and plans. */
export function addWorktree(request: Request, root: string, task: string, files: string[]): Worktree {
  const phrases = runPhrases(request.language);
  const head = git(request, 'rev-parse', '--verify', 'HEAD');
  if (!head.ok) throw new CannotRun(phrases.worktreeNeedsCommit(head.message));
  const folder = locateWorktrees(root, request.place.env);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const { top, branch } = claimWorktree(request, realpathSync(folder), slugify(task));
  const filled = git(request, '-C', top, 'checkout', '--quiet', '--force', branch);
  // Its root can be found only now that its files are there.
  const worktree = { top, branch, root: findRoot(join(top, relative(request.place.project, root))) };
  if (!filled.ok) {
    dropWorktree(request, worktree);
    throw new CannotRun(phrases.worktreeFailed(filled.message));
  }
  if (files.length > 0) ensureDir(worktree.root, join(worktree.root, '.omk'));
  for (const file of files) copyTree(join(root, file), join(worktree.root, file));
  return worktree;
}

/** An empty worktree under the first free name. Runs that start at once take turns, or git would fail them. */
function claimWorktree(request: Request, folder: string, slug: string): Omit<Worktree, 'root'> {
  const isTaken = (name: string): boolean =>
    existsSync(join(folder, name)) || git(request, 'show-ref', '--verify', `refs/heads/omk/${name}`).ok;
  const lock = acquireLock(join(folder, '.lock'));
  try {
    let name = slug;
    for (let count = 2; isTaken(name); count++) name = `${slug}-${count}`;
    const claimed = { top: join(folder, name), branch: `omk/${name}` };
    const added = git(
      request,
      'worktree',
      'add',
      '--quiet',
      '--no-checkout',
      '-b',
      claimed.branch,
      claimed.top,
      'HEAD',
    );
    if (!added.ok) throw new CannotRun(runPhrases(request.language).worktreeFailed(added.message));
    return claimed;
  } finally {
    lock.release();
  }
}

/** Only for one that was just added, and has no work in it. */
export function dropWorktree(request: Request, { top, branch }: Worktree): void {
  git(request, 'worktree', 'remove', '--force', top);
  git(request, 'branch', '-D', branch);
}

export function hasUncommittedChanges(request: Request): boolean {
  return git(request, '--no-optional-locks', 'status', '--porcelain').stdout.length > 0;
}

/** Those that `--worktree` made, the newest first. */
export function listOwnWorktrees(home: string): Worktree[] {
  const readAge = ({ top }: Worktree): number => statSync(join(top, '.git')).mtimeMs;
  return ownWorktrees(home)
    .filter((root) => existsSync(root))
    .map((root) => {
      const top = findRepository(root)?.top ?? root;
      return { top, root, branch: `omk/${basename(top)}` };
    })
    .sort((a, b) => readAge(b) - readAge(a));
}
