// The little of pi 1.10.0 that the extension uses.

export interface Context {
  cwd: string;
  hasUI: boolean;
  model?: { provider: string; id: string };
  thinkingLevel?: string;
  sessionManager: { getSessionId(): string };
  isProjectTrusted(): boolean;
  ui: {
    notify(text: string, level: 'info'): void;
    select(title: string, options: string[], more: { signal?: AbortSignal }): Promise<string | undefined>;
    input(title: string, placeholder: undefined, more: { signal?: AbortSignal }): Promise<string | undefined>;
  };
}

export interface Text {
  type: 'text';
  text: string;
}

export const text = (words: string): Text => ({ type: 'text', text: words });

export interface Message {
  role: string;
  content?: string | Partial<Text>[];
  stopReason?: string;
  errorMessage?: string;
  usage?: Usage;
}

/** Counts of tokens, and under `cost` their prices. */
export interface Usage {
  [key: string]: number | Usage;
}

export interface CustomMessage {
  customType: string;
  content: string;
  display: boolean;
}

export interface Skill {
  name: string;
  filePath: string;
}

export interface ToolResult {
  content: Text[];
  details: object | undefined;
  isError?: boolean;
  usage?: Usage;
}

export interface Tool<Input> {
  name: string;
  label: string;
  description: string;
  /** pi checks the input against this JSON Schema. */
  parameters: object;
  executionMode?: 'sequential';
  execute(
    callId: string,
    input: Input,
    signal: AbortSignal | undefined,
    onUpdate: ((partial: ToolResult) => void) | undefined,
    context: Context,
  ): Promise<ToolResult>;
}

/** Each event, and what may be answered. */
export interface Events {
  session_start: [unknown, never];
  resources_discover: [unknown, { skillPaths: string[] }];
  input: [
    { text: string; source: string; streamingBehavior?: string },
    { action: 'transform'; text: string },
  ];
  before_agent_start: [
    { prompt?: string; systemPromptOptions: { skills: Skill[]; appendSystemPrompt?: string } },
    { message: CustomMessage },
  ];
  message_end: [{ message: Message }, { message: Message }];
  session_compact: [{ willRetry?: boolean }, never];
  agent_settled: [{ aborted?: boolean }, never];
  agent_before_settle: [{ outcome: string; entries: object[] }, { entries: object[]; continue: true }];
}

export type Listener<Name extends keyof Events> = (
  event: Events[Name][0],
  context: Context,
) => Events[Name][1] | undefined;

export interface Harness {
  on<Name extends keyof Events>(name: Name, listener: Listener<Name>): void;
  sendMessage(
    message: CustomMessage,
    options: { deliverAs?: 'steer' | 'nextTurn'; triggerTurn?: false },
  ): void;
  registerTool<Input>(tool: Tool<Input>): void;
  registerMcpServer(name: string, config: object): void;
  getAllTools(): { name: string }[];
  getActiveTools(): string[];
  getCommands(): { name: string; source: string; sourceInfo: { path: string } }[];
}
