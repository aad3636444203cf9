// A new worktree has only what is committed. This gives it what the checks need besides.

import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findInstallCommands } from '@omk-skills/checks';
import { runPhrases } from '@omk-skills/messages';
import { openFolder, openProject } from '@omk-skills/project';
import {
  checkOutSubmodules,
  copyIncludedFiles,
  GitError,
  leaveVirtualEnvironment,
} from '@omk-skills/project/git';
import { joinCommandLines } from '@omk-skills/project/programs';
import type { Display } from '../display.ts';
import { CannotRun, type Request } from '../request.ts';
import type { Worktree } from './worktree.ts';

export function setUpWorktree(
  { place, language }: Request,
  home: string,
  worktree: Worktree,
  display: Display,
): void {
  const phrases = runPhrases(language);
  const configured = openProject(home).config().worktree?.setup;
  try {
    if (existsSync(join(worktree.top, '.gitmodules')))
      display.say(phrases.settingUp('git submodule update --init'));
    checkOutSubmodules(place.project, worktree.top, place.env);
    const copied = copyIncludedFiles(place.project, worktree.top, place.env);
    if (copied > 0) display.say(phrases.copiedIncluded(copied));
  } catch (error) {
    throw error instanceof GitError ? new CannotRun(phrases.worktreeFailed(error.message)) : error;
  }
  const commands = configured ?? findInstallCommands(openFolder(worktree.root));
  const env = configured ? place.env : leaveVirtualEnvironment(place.env);
  for (const command of commands) {
    display.say(phrases.settingUp(command));
    // Our standard output is for the result alone.
    const { status } = spawnSync(joinCommandLines(command), {
      shell: true,
      cwd: worktree.root,
      env,
      stdio: ['ignore', 2, 2],
    });
    if (status !== 0) throw new CannotRun(phrases.setUpFailed(command));
  }
}
