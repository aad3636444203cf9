// The little of DeepSeek Harness that the plugin uses. A plugin loaded by path cannot import its packages.

export interface Message {
  id: string;
  role: 'user';
  content: { type: 'text'; text: string }[];
  source: { kind: string; plugin?: string; form?: 'notice'; summary?: string };
}

export interface Session {
  header: { id: string; cwd: string; origin?: string; parentSession?: string };
  events: { type: string; data?: { message?: { content?: unknown } } }[];
}

export interface Agent {
  session: Session;
  inject(message: Message): void;
  steer(message: Message): void;
}

export interface ToolCall {
  name: string;
  agent: Agent;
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

export interface Listeners {
  'agent/session-start'(event: { agent: Agent }): void;
  'agent/pre-step'(
    event: { agent: Agent; messages: Message[]; step: number },
    next: () => Promise<StepDecision>,
  ): Promise<StepDecision>;
  'agent/turn-stopping'(event: { agent: Agent }): void;
  'session/event'(session: Session, event: { type: string }): void;
  'tools/result'(call: ToolCall, result: { value?: unknown }): void;
  'subagent/start'(child: { id: string }): void;
  'subagent/end'(child: { id: string }): void;
}

interface Services {
  agents: { get(id: string): Agent | undefined };
  jobs: { list(agent: Agent): { status: string }[] };
}

export interface Harness {
  on<Name extends keyof Listeners>(name: Name, listener: Listeners[Name]): void;
  get<Name extends keyof Services>(name: Name): Services[Name] | undefined;
  skills: { register(skill: object): void };
  tools: { register(tool: NativeTool): void; schemas(agent: Agent): { name: string }[] };
  subagents: {
    start(
      provider: 'spawn',
      request: object,
    ): Promise<{ result: Promise<{ output: unknown; stopReason: string }>; dispose(): unknown }>;
  };
}

export const TEXT_OUTPUT: NativeTool['output'] = {
  schema: { type: 'string' },
  render: (_args, text) => [{ type: 'text', text }],
};
