import type { Capabilities } from '@omk-skills/adapter-kit/build';

/** As seen in Codex 0.177.3. */
export const capabilities: Capabilities = {
  // Its ask tool works only in Plan mode.
  features: {
    subagents: true,
    'parallel-subagents': true,
    teams: false,
    workflows: false,
    goals: true,
    'ask-user': false,
    'web-search': true,
  },
  tools: {
    'ask-user': { names: [], fallback: 'a plain question that ends your turn' },
    shell: { names: ['exec_command'] },
    read: { names: [], fallback: '`cat` in the shell' },
    write: { names: ['apply_patch'], fallback: 'the shell' },
    edit: { names: ['apply_patch'], fallback: 'the shell' },
    search: { names: [], fallback: '`rg` or `grep` in the shell' },
    'web-search': { names: ['web_search'], fallback: 'what the repository shows, saying so' },
    'web-fetch': { names: [], fallback: '`curl` in the shell' },
    todo: { names: ['update_plan'], fallback: 'a checklist in your reply' },
    subagent: { names: ['spawn_agent'] },
    goal: { names: ['create_goal'] },
  },
  // Through `agents/openai.yaml`.
  skillKeys: ['disable-model-invocation'],
  substitutions: [],
  reservedNames: [
    'home',
    'path',
    'user',
    'imagegen',
    'openai-docs',
    'skill-creator',
    'skill-installer',
    'review-agent',
    'create-statusline',
  ],
  limits: { description: 1024, listing: 22_000 },
};

/** Roles share one folder with the user's own, so ours are prefixed. */
export const ROLE_PREFIX = 'omk-';

/** Ends the instructions of a role without `edit`. The hook knows such a role by it. */
export const NO_EDITS = 'Do not create, change or delete any file.';

export const roleInWords = (name: string): string =>
  `the \`${ROLE_PREFIX}${name}\` agent (that \`agent_type\` in \`spawn_agent\`)`;
