import type { Capabilities } from '@omk-skills/adapter-kit/build';

/** As seen in DeepSeek Harness 0.2.1-rc.2. */
export const capabilities: Capabilities = {
  // Its teams are off until the user turns them on for a conversation.
  features: {
    subagents: true,
    'parallel-subagents': true,
    teams: false,
    workflows: true,
    goals: true,
    'ask-user': true,
    'web-search': true,
  },
  tools: {
    'ask-user': { names: ['ask_user_question'], fallback: 'a plain question that ends your turn' },
    shell: { names: ['bash', 'pwsh'] },
    read: { names: ['read'] },
    write: { names: ['write'] },
    edit: { names: ['edit'] },
    search: { names: ['grep', 'glob'] },
    'web-search': { names: ['web_search'] },
    'web-fetch': { names: ['web_fetch'] },
    todo: { names: ['todo_write'] },
    subagent: { names: ['subagent'] },
    goal: { names: ['create_goal'] },
  },
  skillKeys: ['disable-model-invocation', 'user-invocable'],
  substitutions: [],
  reservedNames: ['compact', 'export', 'feedback', 'goal', 'permission', 'plan'],
  limits: { description: 500, body: 50_000 },
};

/** The built-in `subagent` tool takes no role, so the plugin brings this one, under its own name. */
export const roleTool = (plugin = 'omk'): string => `${plugin}_role`;

export const roleInWords = (name: string, plugin?: string): string =>
  `the \`${name}\` role (through the \`${roleTool(plugin)}\` tool)`;

/** `roles/<name>.json` in the bundle. */
export interface RoleFile {
  name: string;
  description: string;
  persona: string;
  tools?: string[];
  /** Of the conversation's provider. */
  model?: string;
}
