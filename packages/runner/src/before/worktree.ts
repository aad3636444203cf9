import { cpSync, existsSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import { listFolder } from '@omk-skills/adapter-kit/install';
import { runPhrases } from '@omk-skills/messages';
import { findRoot } from '@omk-skills/project';
import { type GitResult, tryGit } from '@omk-skills/project/git';
import { ensureDir } from '@omk-skills/project/storage';
import { slugify } from '@omk-skills/text';
import { CannotRun, type Request } from '../request.ts';

/** From the project's root. */
const WORKTREES_DIR = '.omk/worktrees';

export interface Worktree {
  top: string;
  /** The project's folder in it. */
  root: string;
  branch: string;
}

function git({ place }: Request, ...args: string[]): GitResult {
  return tryGit(args, { cwd: place.project, env: place.env });
}

function named({ place }: Request, root: string, name: string): Worktree {
  const top = join(root, WORKTREES_DIR, name);
  return { top, root: findRoot(join(top, relative(place.project, root))), branch: `omk/${name}` };
}

/** A new branch from HEAD, named for the task. `files` come along, since git ignores most specs and plans. */
export function addWorktree(request: Request, root: string, task: string, files: string[]): Worktree {
  const phrases = runPhrases(request.language);
  const head = git(request, 'rev-parse', '--verify', 'HEAD');
  if (!head.ok) throw new CannotRun(phrases.worktreeNeedsCommit(head.message));
  const isTaken = ({ top, branch }: Worktree): boolean =>
    existsSync(top) || git(request, 'show-ref', '--verify', `refs/heads/${branch}`).ok;
  const slug = slugify(task);
  let name = slug;
  for (let count = 2; isTaken(named(request, root, name)); count++) name = `${slug}-${count}`;

  ensureDir(root, join(root, WORKTREES_DIR));
  const { top, branch } = named(request, root, name);
  const added = git(request, 'worktree', 'add', '--quiet', '-b', branch, top, 'HEAD');
  if (!added.ok) throw new CannotRun(phrases.worktreeFailed(added.message));
  // Its root can be found only now that its files are there.
  const worktree = named(request, root, name);
  for (const file of files) cpSync(join(root, file), join(worktree.root, file));
  return worktree;
}

/** Only for one that was just added, and has no work in it. */
export function dropWorktree(request: Request, { top, branch }: Worktree): void {
  git(request, 'worktree', 'remove', '--force', top);
  git(request, 'branch', '-D', branch);
}

export const hasUncommittedChanges = (request: Request): boolean =>
  git(request, '--no-optional-locks', 'status', '--porcelain').stdout.length > 0;

/** Those that `--worktree` made, the newest first. */
export function ownWorktrees(request: Request, root: string): Worktree[] {
  const madeAt = ({ top }: Worktree): number =>
    statSync(join(top, '.git'), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return listFolder(join(root, WORKTREES_DIR))
    .filter((name) => statSync(join(root, WORKTREES_DIR, name)).isDirectory())
    .map((name) => named(request, root, name))
    .filter(madeAt)
    .sort((a, b) => madeAt(b) - madeAt(a));
}
