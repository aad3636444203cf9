import type { ModelRequest } from './model/request.ts';

/** What the user does with a question: picks an option, types something else, or closes it. */
export type Answer = { choose: string } | { type: string } | { dismiss: true };

/** How a provider fails. With the status 200, the error comes inside the stream. */
export interface ProviderError {
  status: number;
  type: string;
}

export type GoalStatus = 'active' | 'complete' | 'blocked';

/** An action that a driver turns into its harness's own tool calls. */
export type ToolAction =
  | { kind: 'shell'; command: string }
  | { kind: 'write'; path: string; content: string }
  | { kind: 'delegate'; role: string; prompt: string; steps: Step[]; background: boolean }
  | { kind: 'ask'; question: string; options: string[]; answer: Answer }
  | { kind: 'skill'; name: string; args?: string }
  | { kind: 'set-goal'; objective: string }
  | { kind: 'update-goal'; status: GoalStatus };

export type Action =
  | ToolAction
  | { kind: 'say'; text: string }
  | { kind: 'call'; name: string; input: unknown; namespace?: string }
  | { kind: 'fail'; message: string; how?: ProviderError }
  | { kind: 'interrupt' }
  | { kind: 'steer'; text: string };

/** One thing that the model does. A function sees the request just received, and returns what to do now. */
export type Step = Action | ((request: ModelRequest) => Step | Step[] | Promise<Step | Step[]>);

export const step = {
  /** Replies with text alone, and so tries to end the turn. */
  say: (text: string): Action => ({ kind: 'say', text }),
  shell: (command: string): Action => ({ kind: 'shell', command }),
  /** Creates or replaces a file. A relative path starts at the project's root. */
  write: (path: string, content: string): Action => ({ kind: 'write', path, content }),
  /** Gives a task to a role, whose subagent follows `steps`. */
  delegate: (role: string, prompt: string, steps: Step[], { background = false } = {}): Action => ({
    kind: 'delegate',
    role,
    prompt,
    steps,
    background,
  }),
  ask: (question: string, options: string[], answer: Answer): Action => ({
    kind: 'ask',
    question,
    options,
    answer,
  }),
  loadSkill: (name: string, args?: string): Action => ({ kind: 'skill', name, args }),
  setGoal: (objective: string): Action => ({ kind: 'set-goal', objective }),
  updateGoal: (status: GoalStatus): Action => ({ kind: 'update-goal', status }),
  /** Calls a tool by the harness's own name for it. A string input is sent as free-form text. */
  call: (name: string, input: unknown, namespace?: string): Action => ({
    kind: 'call',
    name,
    input,
    namespace,
  }),
  /** The provider refuses this agent's requests for the rest of the turn. */
  fail: (message: string, how?: ProviderError): Action => ({ kind: 'fail', message, how }),
  /** The user interrupts the turn while the model is thinking. */
  interrupt: (): Action => ({ kind: 'interrupt' }),
  /** The user sends a message while the model is thinking, and lets it go on. */
  steer: (text: string): Action => ({ kind: 'steer', text }),
};
