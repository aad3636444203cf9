// The little of DeepSeek Harness that the plugin uses, as in 0.2.1-rc.2.
// A plugin loaded by path cannot import the harness's packages.

export interface Message {
  id: string;
  role: 'user';
  content: { type: 'text'; text: string }[];
  source: { kind: string; form?: 'notice'; summary?: string };
}

export interface Session {
  header: { id: string; cwd?: string; origin?: string; parentSession?: string };
}

export interface Agent {
  session: Session;
  /** What is registered here is for this agent alone. */
  ctx: Pick<Harness, 'get' | 'tools'>;
  inject(message: Message): void;
  steer(message: Message): void;
}

export interface ToolCall {
  name: string;
  agent?: Agent;
  signal: AbortSignal;
}

export interface NativeTool {
  name: string;
  description: string;
  parameters: object;
  output: { schema: object; render(args: unknown, text: string): Message['content'] };
  isConcurrencySafe?(): boolean;
  execute(args: unknown, call: ToolCall): Promise<string>;
}

type StepDecision = { kind: 'enter'; messages: Message[] } | { kind: 'reject' };
type ToolDecision = { kind: 'allow' | 'ask' } | { kind: 'deny'; reason: string };

/** The events that take no answer. */
export interface Notifications {
  'agent/created'(event: { agent: Agent; source?: string }): void;
  'agent/turn-stopping'(event: { agent: Agent }): void;
  'session/event'(
    session: Session,
    event: { type: string; data?: { message?: { content?: unknown }; reason?: { kind?: string } } },
  ): void;
  'tools/result'(call: ToolCall, result: { value?: unknown }): void;
  'subagent/start'(child: { id: string }): void;
  'subagent/end'(child: { id: string }): void;
}

interface Listeners extends Notifications {
  'agent/pre-step'(
    event: { agent: Agent; messages: Message[]; step: number },
    next: () => Promise<StepDecision>,
  ): Promise<StepDecision>;
  'tools/pre-execute'(
    call: ToolCall,
    next: () => Promise<ToolDecision>,
  ): ToolDecision | Promise<ToolDecision>;
}

export interface Job {
  id: string;
  label?: string;
  status: string;
}

interface Services {
  agents: { get(id: string): Agent | undefined };
  jobs: { list(sessionId: string): Job[] };
  loader: { import(name: string): Promise<unknown> };
  planMode: { get(agent: Agent): { active: boolean; pending?: boolean } };
  systemPrompt: { section(section: { name: string; order: number; text: string }): void };
  workingDirectory: { get(session: Session): string };
}

export interface Child {
  result: Promise<{ output: unknown; stopReason: string }>;
  dispose(): unknown;
}

export interface Harness {
  on<Name extends keyof Listeners>(name: Name, listener: Listeners[Name]): void;
  get<Name extends keyof Services>(name: Name): Services[Name] | undefined;
  plugin(plugin: unknown, config: object): PromiseLike<unknown>;
  skills: { register(skill: object): void };
  tools: {
    register(tool: NativeTool): void;
    schemas(agent: Agent): { name: string }[];
    restrict(filter: { allow: string[] }): void;
  };
  subagents: {
    startActivation(options: object): Promise<Child & { childId: string }>;
  };
}

export function requireCaller({ agent }: ToolCall): Agent {
  if (!agent) throw new Error('This tool works only inside a conversation.');
  return agent;
}

export const TEXT_OUTPUT: NativeTool['output'] = {
  schema: { type: 'string' },
  render: (_args, text) => [{ type: 'text', text }],
};
