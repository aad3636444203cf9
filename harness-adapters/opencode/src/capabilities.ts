import type { Capabilities } from '@omk-skills/adapter-kit/build';

/** Commands with a prompt of their own. The others belong to the terminal interface. */
export const PROMPT_COMMANDS = ['init', 'review'];

/** As seen in OpenCode 1.19.5. */
export const capabilities: Capabilities = {
  features: {
    subagents: true,
    'parallel-subagents': true,
    teams: false,
    workflows: false,
    goals: false,
    'ask-user': true,
    'web-search': true,
  },
  tools: {
    'ask-user': { names: ['question'], fallback: 'a plain question that ends your turn' },
    shell: { names: ['bash'] },
    read: { names: ['read'] },
    write: { names: ['write'], fallback: '`apply_patch`' },
    edit: { names: ['edit'], fallback: '`apply_patch`' },
    search: { names: ['grep', 'glob'] },
    'web-search': { names: ['websearch'], fallback: 'what the repository shows, saying so' },
    'web-fetch': { names: ['webfetch'] },
    todo: { names: ['todowrite'] },
    subagent: { names: ['task'] },
    goal: { names: [], fallback: 'a to-do list' },
  },
  // The plugin acts on this one.
  skillKeys: ['disable-model-invocation'],
  // The harness would replace `$1` for `/name`, but the plugin's own command takes that name.
  substitutions: [],
  reservedNames: [
    ...PROMPT_COMMANDS,
    ...['agents', 'compact', 'connect', 'editor', 'exit', 'export', 'help', 'models', 'new', 'redo'],
    ...['sessions', 'share', 'skills', 'status', 'themes', 'undo'],
  ],
  // It cuts no description, so this is the limit of the Agent Skills specification.
  limits: { description: 1024 },
};

/** A bare name would replace a built-in agent, such as `explore`, or one of the user's. */
export const ROLE_PREFIX = 'omk-';

export const roleInWords = (name: string): string => `the \`${ROLE_PREFIX}${name}\` subagent`;

/** `roles/<name>.json` in the bundle. */
export interface RoleFile {
  name: string;
  description: string;
  prompt: string;
  /** The permissions that it lacks. Absent where the role may use every tool. */
  denied?: string[];
  /** The only MCP tools of a role with `denied`. A whole server's is `*`. */
  mcpTools?: { server: string; tool: string }[];
  /** `provider/model`, or a model of the conversation's provider. */
  model?: string;
}
