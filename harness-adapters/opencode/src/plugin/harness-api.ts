// The part of OpenCode's plugin API that we use, as of 1.19.5.

export interface Model {
  providerID: string;
  modelID: string;
  variant?: string;
}

export interface UserMessage {
  id: string;
  sessionID: string;
  role: 'user';
  agent: string;
  model: Model;
  system?: string;
}

export interface AssistantMessage {
  id: string;
  sessionID: string;
  role: 'assistant';
  /** The user message that it answers. */
  parentID: string;
  summary?: boolean;
}

export interface Part {
  id: string;
  sessionID: string;
  messageID: string;
  type: string;
  text?: string;
  /** Not typed by the user, and not shown to them. */
  synthetic?: boolean;
  /** Of a `step-finish`. */
  reason?: string;
  tokens?: unknown;
}

export interface Message {
  info: UserMessage | AssistantMessage;
  parts: Part[];
}

export type HarnessEvent =
  | { type: 'message.updated'; properties: { info: Message['info'] } }
  | { type: 'message.part.updated'; properties: { part: Part } }
  | { type: 'session.status'; properties: { sessionID: string; status: { type: string } } }
  | {
      type: 'session.error' | 'session.compacted';
      properties: { sessionID?: string; error?: { name?: string } };
    }
  | { type: 'session.deleted'; properties: { info: { id: string } } };

export interface Config {
  skills?: { paths?: string[] };
  agent?: Record<string, { permission?: Record<string, unknown> } & Record<string, unknown>>;
  command?: Record<string, { template: string; description?: string }>;
  mcp?: Record<string, unknown>;
  permission?: unknown;
}

type Reply<Data> = Promise<{ data?: Data; error?: unknown }>;

export interface Harness {
  directory: string;
  client: {
    session: {
      get(request: { path: { id: string } }): Reply<{ parentID?: string }>;
      prompt(request: { path: { id: string }; body: object }): Reply<unknown>;
    };
    tui: { showToast(request: { body: object }): Reply<unknown> };
  };
}

export interface ToolCall {
  tool: string;
  sessionID: string;
}

export interface ToolResult {
  output: string;
  metadata?: Record<string, unknown>;
}

/** Each changes its second argument in place. */
export interface Hooks {
  config?(config: Config): unknown;
  event?(input: { event: HarnessEvent }): unknown;
  'chat.message'?(input: { sessionID: string }, output: { message: UserMessage; parts: Part[] }): unknown;
  'command.execute.before'?(
    input: { command: string; sessionID: string; arguments: string },
    output: { parts: Part[] },
  ): unknown;
  'tool.execute.after'?(call: ToolCall, result: ToolResult): unknown;
  'shell.env'?(input: { sessionID?: string }, output: { env: Record<string, string> }): unknown;
  'experimental.chat.system.transform'?(input: unknown, output: { system: string[] }): unknown;
  'experimental.chat.messages.transform'?(input: unknown, output: { messages: Message[] }): unknown;
}
