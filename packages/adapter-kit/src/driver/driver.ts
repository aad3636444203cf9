import type { ModelRequest } from './model/request.ts';
import type { Step } from './steps.ts';

/** The steps that not every harness can play. */
export interface Abilities {
  /** It has an ask tool that returns the user's answer. */
  ask: boolean;
  /** That answer can be free text. */
  typedAnswer: boolean;
  skillTool: boolean;
  goal: boolean;
  backgroundDelegation: boolean;
}

export interface ConversationOptions {
  /** Where the harness is launched, relative to the project's root. */
  folder?: string;
  /** Another model than the harness's default. In some harnesses that changes the tools. */
  model?: string;
  /** Whether hooks run, in a harness that wants them approved first. True by default. */
  trustHooks?: boolean;
  /** Whether shell commands are allowed beforehand, in a harness that asks about them. True by default. */
  allowShell?: boolean;
  /** A turn fails when it has made more requests than this. */
  maxRequests?: number;
  /** A turn fails when it has taken longer than this. */
  timeoutMs?: number;
}

/** All that followed from one prompt, until the harness was idle again. */
export interface Turn {
  /** The requests of the main agent and of its subagents, in order. */
  requests: ModelRequest[];
  /** The harness's own requests, for titles and summaries. */
  sideRequests: ModelRequest[];
  /** Everything new that the main agent received. */
  received: string;
  /** What the harness showed the user: replies, notices and errors. */
  shown: string;
  /** The tool calls that the user was asked to approve. All were approved. */
  approvals: string[];
  /** How many of the main agent's steps the turn ended without. */
  unusedSteps: number;
}

export interface Conversation {
  /** The harness's id for this conversation, once it has had a prompt. */
  readonly id: string | undefined;
  /** Every request so far. */
  readonly requests: ModelRequest[];
  prompt(text: string, steps?: Step[]): Promise<Turn>;
  /** Has the harness compact the conversation. */
  compact(): Promise<Turn>;
  /** Ends the harness's process. The next prompt resumes this conversation in a new one. */
  resume(): Promise<void>;
  close(): Promise<void>;
}

/** What points a headless harness at the scripted model, and has it trust our hooks. */
export interface Scripted {
  /** As a user would put them after the `--` of `omk-skills run`. */
  args: string[];
  env: Record<string, string>;
}

/** The scripted model alone, for a harness that `omk-skills run` starts. */
export interface StandIn extends Scripted {
  readonly requests: ModelRequest[];
  /** What the steps have thrown. */
  readonly errors: unknown[];
  /** The next request opens a fresh conversation, which follows these steps. */
  begin(steps: Step[]): void;
  close(): void;
}

/** Drives one real harness against a scripted model. */
export interface Driver {
  id: string;
  /** The command that it looks for on the sandbox's PATH. */
  executable: string;
  /** The oldest major version of Node that the harness runs on. */
  minimumNode: number;
  can: Abilities;
  /** What a user types to run one of our skills in the harness's own way. */
  slash(skill: string, args?: string): string;
  /** The harness starts at the first prompt, so it sees whatever was installed until then. */
  open(sandbox: Sandbox, options?: ConversationOptions): Promise<Conversation>;
  /** Only a real harness can be run headless. */
  standIn?(sandbox: Sandbox): Promise<StandIn>;
}

/** A throwaway user with one project. */
export interface Sandbox {
  home: string;
  /** An empty git repository of its own, so that no enclosing one is taken for the project's. */
  project: string;
  /** The whole environment: nothing is inherited. */
  env: { HOME: string; PATH: string } & Record<string, string>;
}
