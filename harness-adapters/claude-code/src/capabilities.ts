import type { Capabilities } from '@omk-skills/adapter-kit/build';

/** A plugin's skills and roles carry its name. */
export const PREFIX = 'omk:';

/** As seen in Claude Code 2.1.358. */
export const capabilities: Capabilities = {
  // Teams exist only behind an experimental variable.
  features: {
    subagents: true,
    'parallel-subagents': true,
    teams: false,
    workflows: true,
    goals: false,
    'ask-user': true,
    'web-search': true,
  },
  tools: {
    'ask-user': { names: ['AskUserQuestion'], fallback: 'a plain question that ends your turn' },
    shell: { names: ['Bash'] },
    read: { names: ['Read'] },
    write: { names: ['Write'] },
    edit: { names: ['Edit'] },
    search: { names: ['Grep', 'Glob'], fallback: '`grep` or `find` in the shell' },
    'web-search': { names: ['WebSearch'] },
    'web-fetch': { names: ['WebFetch'] },
    todo: { names: ['TaskCreate', 'TodoWrite'], fallback: 'a checklist in your reply' },
    subagent: { names: ['Agent'] },
    goal: { names: [], fallback: 'the `/goal` command, which only the user can type' },
  },
  skillKeys: [
    'argument-hint',
    'allowed-tools',
    'when_to_use',
    'disable-model-invocation',
    'user-invocable',
    'hooks',
    'model',
    'effort',
    'context',
    'agent',
    'arguments',
  ],
  roleKey: { key: 'agent', prefix: PREFIX },
  substitutions: [
    { pattern: /\$ARGUMENTS|\$\d/, effect: '`$ARGUMENTS` or `$1` would be replaced' },
    { pattern: /(?:^|\s)!`|```!/, effect: 'a `!` command would be executed' },
  ],
  variables: [
    'CLAUDE_SKILL_DIR',
    'CLAUDE_PROJECT_DIR',
    'CLAUDE_SESSION_ID',
    'CLAUDE_PLUGIN_ROOT',
    'CLAUDE_PLUGIN_DATA',
  ],
  argumentsPlaceholder: '$ARGUMENTS',
  reservedNames: [
    'plan',
    'code-review',
    'review',
    'security-review',
    'verify',
    'debug',
    'loop',
    'goal',
    'init',
    'status',
    'tasks',
    'resume',
    'help',
    'compact',
    'clear',
  ],
  limits: { description: 1536, listing: 8000 },
};

export const roleInWords = (name: string, plugin = 'omk'): string => `the \`${plugin}:${name}\` subagent`;
