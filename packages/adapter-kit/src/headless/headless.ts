import type { OutputFile } from '../build/output-file.ts';
import type { InstallContext, Layout } from '../install/installation.ts';

/** What the model may do when nobody is there to ask. */
export type Grants =
  /** Edits in the project, and our own commands. `flag` allows more; without one, a rule in the settings does. */
  | { kind: 'allow-list'; alsoCommand?: string; flag?: string }
  /** `mode` is the one that we set, or for `users-sandbox` the harness's default. */
  | { kind: 'sandbox' | 'users-sandbox'; mode: string }
  | { kind: 'users-settings' | 'everything' };

export interface LogIn {
  command: string;
  /** What to type in the program that `command` starts. */
  thenType?: string;
  /** The page of that program on which a key is entered. */
  page?: string;
  /** A variable that does as well, or `true` where its name depends on the provider. */
  key?: string | true;
}

/** Why our hooks would not run. `flag` is the one that gets past the cause, or for `disabled-by-flag` is the cause. */
export type HooksBlock =
  | { cause: 'unapproved-hooks'; review: string; flag: string }
  | { cause: 'untrusted-folder' | 'disabled-by-flag'; flag: string }
  | { cause: 'no-project-hooks' };

/** One process of the harness, which takes one prompt in a fresh conversation and then exits. */
export interface Round {
  /** Any text. It may begin with a dash, and has to reach the prompt hook as it is. */
  prompt: string;
  /** What the user put after `--`. It should be able to override our own arguments. */
  extraArgs: string[];
  /** The harness starts in `place.project`. */
  place: InstallContext;
  /** The folders of our installed bundles. */
  bundles: string[];
  /** An empty folder that lasts for this round. */
  scratch: string;
}

/** A round that may only read: a review, or a look at whether the harness is logged in. It needs no install of ours. */
export interface Consultation extends Pick<Round, 'prompt' | 'place' | 'scratch'> {
  /** As the harness names it. Default: the user's own. */
  model?: string;
}

export interface Command {
  /** For the installation's `program`. */
  args: string[];
  /** Its standard input, which is then closed. */
  input?: string;
  /** Added to the user's environment. */
  env?: Record<string, string>;
  /** Written to `scratch` first. */
  files?: OutputFile[];
}

export interface Failure {
  /**
   * `login` ends the work at once. `rate-limit` is waited out, and is also a spent quota or a provider that is down.
   * Any other gets a fresh conversation.
   */
  kind: 'login' | 'rate-limit' | 'other';
  message: string;
  /** When the provider says that it will take requests again, in milliseconds since the epoch. */
  resetsAt?: number;
}

/** What one line of the harness's output tells. */
export interface HarnessOutput {
  /** The main agent's words, or '' for a reply without any. The last are the question when a run waits. */
  said?: string;
  /** The main agent has called a tool. */
  usedTool?: boolean;
  /** The conversation's id, for `meter` where no hook runs. */
  conversation?: string;
  /** Tokens spent since the last line that had any: input, cached or not, and output. */
  tokens?: number;
  /** What ended the conversation, and not an error that the harness retries. A bad exit code needs none. */
  failure?: Failure;
  /** Tool calls that the harness refused for want of a permission. */
  denied?: string[];
}

/** Everything that `omk-skills run` needs to know of a harness. */
export interface Headless {
  /** Grants the least that lets edits and `verify` through. Never turns off a sandbox or hook trust. */
  command(round: Round): Command;
  /** What that lets the model do. */
  grants: Grants;
  /** The harness itself keeps the model from changing any file. */
  consult(consultation: Consultation): Command;
  /** The prompt of a role, from the file that the adapter wrote for it. */
  readRole(layout: Layout, name: string): string | undefined;
  logIn: LogIn;
  /** Why the hooks installed at `place.scope` would not run. `inspect`'s errors are known already. */
  hooksBlocked?(place: InstallContext, extraArgs: string[]): HooksBlock | undefined;
  read(line: string, stream: 'stdout' | 'stderr'): HarnessOutput | undefined;
  /** Whether `read` or `meter` gives tokens while the model works. If not, `--max-tokens` is refused. */
  reportsUsage: boolean;
  /**
   * For a harness that keeps its usage in files. Gives a function, called often, for the tokens of the conversation
   * so far, its subagents' included. The id is the one that hooks see. The larger of this and `read`'s sum counts.
   */
  meter?(round: Pick<Round, 'place'>, conversation: string): () => number;
}
