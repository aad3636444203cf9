import type { Capabilities } from '@omk-skills/adapter-kit/build';

export const ID = 'copilot-cli';

/** As seen in Copilot CLI 1.0.102. */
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
  // GPT models get `apply_patch` and `rg` instead of `create`, `edit` and `grep`.
  tools: {
    'ask-user': { names: ['ask_user'], fallback: 'a plain question that ends your turn' },
    shell: { names: ['bash'] },
    read: { names: ['view'] },
    write: { names: ['create'], fallback: '`apply_patch`' },
    edit: { names: ['edit'], fallback: '`apply_patch`' },
    search: { names: ['grep', 'glob'], fallback: '`rg`' },
    'web-search': { names: ['web_search'], fallback: 'what the repository shows, saying so' },
    'web-fetch': { names: ['web_fetch'], fallback: '`curl` in the shell' },
    todo: { names: [], fallback: 'a checklist in your reply' },
    subagent: { names: ['task'] },
    goal: { names: [], fallback: 'a checklist in your reply' },
  },
  skillKeys: ['argument-hint', 'disable-model-invocation', 'user-invocable'],
  substitutions: [{ pattern: /\$ARGUMENTS|\$\d/, effect: '`$ARGUMENTS` or `$1` would be replaced' }],
  // No placeholder: the `skill` tool would leave it as it is, and `/name` appends the arguments to a body without one.
  reservedNames: [
    ...['agent', 'ask', 'autopilot', 'clear', 'compact', 'context', 'delegate', 'diagnose', 'diff', 'fleet'],
    ...['help', 'init', 'memory', 'model', 'new', 'plan', 'pr', 'refine', 'research', 'resume', 'review'],
    ...['search', 'security-review', 'share', 'skills', 'tasks', 'update', 'usage', 'worktree'],
  ],
  limits: { description: 1024 },
};

/** Copilot names a plugin's roles so, and an install's roles name themselves the same. */
export const roleInWords = (name: string, plugin = 'omk'): string =>
  `the \`${plugin}:${name}\` subagent (that \`agent_type\` in \`task\`)`;
