import type { Dialect } from '@omk-skills/adapter-kit';
import type { Headless } from '@omk-skills/adapter-kit/headless';
import type { InstallContext, Target } from '@omk-skills/adapter-kit/install';
import type { Language } from '@omk-skills/messages';

export type Harness = Target & { dialect: Dialect; headless: Headless };

/** What the user asked of `omk-skills run`, and where. */
export interface Request {
  prompt: string;
  harness: Harness;
  /** In the order in which they take over. */
  fallbacks: Harness[];
  reviewer?: { harness: Harness; model?: string };
  commit?: boolean;
  maxMinutes?: number;
  maxTokens?: number;
  worktree?: boolean;
  notify?: string;
  json?: boolean;
  /** For `harness` alone, since no other would understand them. */
  extraArgs: string[];
  cwd: string;
  /** Its `project` is where an install at project scope would be. */
  place: InstallContext;
  /** Each of these is set in the shell of some harness. */
  sessionVariables: string[];
  language: Language;
}

/** A refusal before the work (exit 1), or wrong usage (exit 2). */
export class CannotRun extends Error {
  constructor(
    message: string,
    readonly exitCode: 1 | 2 = 1,
  ) {
    super(message);
  }
}
