import type { ConversationOptions, Driver, Sandbox, Scripted } from './driver.ts';
import type { Sender, WireRequest } from './model/request.ts';
import type { Wire } from './model/wire.ts';
import type { Program } from './program.ts';
import type { Answer, Step, ToolAction } from './steps.ts';

/** The person at the keyboard. */
export interface User {
  see(text: string): void;
  approve(toolCall: string): void;
  answer(): Answer;
}

export interface Launch {
  sandbox: Sandbox;
  options: ConversationOptions;
  cwd: string;
  modelUrl: string;
  /** The conversation to resume; a new one is begun without it. */
  resumeId?: string;
  user: User;
  /** Starts the harness in `cwd`, with the sandbox's environment and these variables. */
  start(args: string[], env: Record<string, string>): Program;
}

/** One process of a harness, holding one conversation. `prompt` and `compact` return when it is idle again. */
export interface Session {
  id: string;
  prompt(text: string): Promise<void>;
  compact(): Promise<void>;
  interrupt(): Promise<void>;
  /** Adds a message to the turn that is running. */
  steer?(text: string): Promise<void>;
  /** Waits for whatever would be over by the time that a real model had replied. */
  settle?(): Promise<void>;
}

/** What is known of the main agent, to tell its requests from a subagent's. */
export interface MainAgent {
  /** Not known of a headless conversation. */
  conversationId?: string;
  /** Its first request of this turn, once it has made one. */
  opening?: WireRequest;
}

/** What an adapter supplies to get a `Driver`. */
export interface DriverDefinition extends Omit<Driver, 'open' | 'standIn'> {
  wire: Wire;
  /** The signal that ends the harness, if the end of its input does not. */
  stopSignal?: NodeJS.Signals;
  /** How long a reply takes when headless, for a harness that counts on a model's being slow. */
  headlessReplyMs?: number;
  scripted(modelUrl: string): Scripted;
  /** What `scripted` needs in the sandbox, where only a file can name the model. */
  prepareScripted?(sandbox: Sandbox, modelUrl: string): void;
  identify(request: WireRequest, main: MainAgent): Sender;
  /** The harness's own calls for an action, or nothing if it has none. A path to write is absolute. */
  translate(action: ToolAction): Step[] | undefined;
  launch(launch: Launch): Promise<Session>;
}
