import type { Environment } from '@omk-skills/project';
import type { Conversation } from '@omk-skills/schema';
import type { Decision } from './decision.ts';
import type { EventOrigin, HookEvent } from './events.ts';

export type Payload = Record<string, unknown>;

/** What runs need to know of a harness. */
export interface HarnessTraits {
  id: string;
  /** Where a stop cannot be held more than once, the harness's goal keeps the loop going. */
  goal?: Record<'start' | 'ask' | 'suspend' | 'finish', string>;
  /** How many stops in a row can be held. The next ends the turn, whatever the hook says. */
  maxHolds?: number;
  /** The end of a subagent or of a background command starts a new turn. */
  wakesAfterBackgroundWork?: boolean;
  /** The harness's record of a conversation, if it reports no `interrupted`. It tells when such a turn ended. */
  findTranscript?(event: EventOrigin, env: Environment): Conversation['transcript'];
  /** What the user can do, where the harness may keep hooks from running or commands from writing. */
  remedies?: { hooks?: string; writes?(root: string): string };
}

/** What messages need to know of a harness. */
export interface Wording extends HarnessTraits {
  /** The most that one answer of a hook can carry to the model. */
  contextBytes: number;
  /** The variable that tells a shell command which conversation it serves. */
  sessionVariable?: string;
  /** How to name a role of that plugin to the model. */
  role(name: string, plugin?: string): string;
  /** How the model can load a skill that is too long for a hook to deliver. Default: read the file. */
  loadSkill?(name: string, plugin?: string): string;
  /** How the model keeps the shell tool from killing a long command. */
  moreTime?: string;
}

/** What a harness adds to the text of a prompt. */
export interface PromptMarkup {
  /** The elements that it injects, by their tags in lower case. They are not the user speaking. */
  tags?: string[];
  /** The first words, in lower case, of a line of its own that it puts right before such an element. */
  introductions?: string[];
  /** How it writes a skill that the user picked from a list. Each has the `g` flag, and the name as its first group. */
  skillLinks?: RegExp[];
}

/** Everything that the runtime needs to know of a harness. */
export interface Dialect extends Wording {
  /** Undefined for an event that is none of our business. */
  parse(payload: Payload, env: Environment): HookEvent | undefined;
  /** What to print: one object, a list of them with a line each, or nothing. */
  format(decision: Decision, payload: Payload): object | undefined;
  /** A prompt event as the harness would send it. */
  samplePrompt(cwd: string, session: string, text: string): string;
  /** The skill that a leading `/command` means in this harness, if any. It may be `plugin:skill`. */
  slash(command: string): string | undefined;
  markup?: PromptMarkup;
  /** Where a project's install is, from its root, if it cannot have hooks: the user's hooks then serve it. */
  projectBundle?: string;
  /** Where it is, if the harness may run its hooks without the user's trust: they then wait for an install. */
  unguardedBundle?: string;
}

/** A bundle on disk, and the harness that it was built for. */
export interface Host {
  dialect: Dialect;
  bundleDir: string;
}
