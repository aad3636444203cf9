import type { Capabilities } from '@omk-skills/adapter-kit/build';

export const ID = 'agent-plugins';

/** The specification promises skills and MCP servers, and names no tool, so each is described by what it does. */
export const capabilities: Capabilities = {
  features: {
    subagents: false,
    'parallel-subagents': false,
    teams: false,
    workflows: false,
    goals: false,
    'ask-user': false,
    'web-search': false,
  },
  tools: {
    'ask-user': { names: [], fallback: 'a plain question that ends your turn' },
    shell: { names: [], fallback: 'the shell' },
    read: { names: [], fallback: 'your tool for reading files' },
    write: { names: [], fallback: 'your tool for writing files' },
    edit: { names: [], fallback: 'your tool for editing files' },
    search: { names: [], fallback: 'your tool for searching files' },
    'web-search': { names: [], fallback: 'a web search, if you have one' },
    'web-fetch': { names: [], fallback: '`curl` in the shell' },
    todo: { names: [], fallback: 'a checklist in your reply' },
    subagent: { names: [], fallback: 'a subagent, if you have them' },
    goal: { names: [], fallback: 'a plain statement of the goal' },
  },
  skillKeys: [],
  substitutions: [],
  reservedNames: [],
  limits: { description: 1024 },
};

export const roleInWords = (name: string): string =>
  `the \`${name}\` role (follow \`../../roles/${name}.md\`, from the skill's folder, in a subagent if you have them)`;
