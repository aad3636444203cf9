import type { OutputFile } from '../build/output-file.ts';
import type { InstallContext } from '../install/installation.ts';

export type Language = 'en' | 'zh';
/** A text for the user, in every language that `run` speaks. */
export type Localized = Record<Language, string>;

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
  /** `login` ends the work at once, `rate-limit` is waited out, and any other gets a fresh conversation. */
  kind: 'login' | 'rate-limit' | 'other';
  message: string;
}

/** What one line of the harness's output tells. */
export interface HarnessOutput {
  /** The main agent's words, or '' for a reply without any. The last are the question when a run waits. */
  said?: string;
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
  /** What that lets the model do, in whole sentences. */
  grants: Localized;
  /** How to log in, in whole sentences. */
  logIn: Localized;
  /** Why the hooks installed at `place.scope` would not run, with the fix. `inspect`'s errors are known already. */
  hooksBlocked?(place: InstallContext, extraArgs: string[]): Localized | undefined;
  read(line: string, stream: 'stdout' | 'stderr'): HarnessOutput | undefined;
  /** Whether `read` or `meter` gives tokens while the model works. If not, `--max-tokens` is refused. */
  reportsUsage: boolean;
  /**
   * For a harness that keeps its usage in files. Gives a function, called often, for the tokens of the conversation
   * so far, its subagents' included. The id is the one that hooks see. The larger of this and `read`'s sum counts.
   */
  meter?(round: Round, conversation: string): () => number;
}
