import type { Capabilities } from '@omk-skills/adapter-kit/build';

// pi has neither subagents nor an ask tool, so the extension brings these.
export const ROLE_TOOL = 'omk_role';
export const ASK_TOOL = 'omk_ask';

/** As seen in pi 1.10.0. */
export const capabilities: Capabilities = {
  features: {
    subagents: true,
    'parallel-subagents': true,
    teams: false,
    workflows: false,
    goals: false,
    'ask-user': true,
    'web-search': false,
  },
  tools: {
    'ask-user': { names: [ASK_TOOL], fallback: 'a plain question that ends your turn' },
    shell: { names: ['bash'] },
    read: { names: ['read'] },
    write: { names: ['write'] },
    edit: { names: ['edit'] },
    // Its own search tools are off unless the user turns them on.
    search: { names: ['grep', 'find'], fallback: '`grep` and `find` in the shell' },
    'web-search': { names: [], fallback: 'what the repository shows, saying so' },
    'web-fetch': { names: [], fallback: '`curl` in the shell' },
    todo: { names: [], fallback: 'a checklist in your reply' },
    subagent: { names: [ROLE_TOOL] },
    goal: { names: [], fallback: 'a plain statement of the goal' },
  },
  skillKeys: ['disable-model-invocation'],
  substitutions: [],
  // A skill's command is `/skill:name`, which no built-in one can take.
  reservedNames: [],
  limits: { description: 1024 },
};

export const roleInWords = (name: string): string =>
  `the \`${name}\` role (through the \`${ROLE_TOOL}\` tool)`;

/** `roles/<name>.json` in the bundle. */
export interface RoleFile {
  name: string;
  description: string;
  prompt: string;
  tools?: string[];
  /** `provider/id`, or a model of the conversation's provider. */
  model?: string;
}

/** Opens a subagent's task, so that pi takes none for a slash command. */
export const TASK_HEADING = 'Your task, from the main agent:\n\n';
