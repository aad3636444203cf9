import type { Capabilities } from '@omk-skills/adapter-kit/build';

/** As seen in Kimi Code 2.11.1. */
export const capabilities: Capabilities = {
  features: {
    subagents: true,
    'parallel-subagents': true,
    teams: false,
    workflows: false,
    goals: true,
    'ask-user': true,
    'web-search': true,
  },
  tools: {
    'ask-user': { names: ['AskUserQuestion'], fallback: 'a plain question that ends your turn' },
    shell: { names: ['Bash'] },
    read: { names: ['Read'] },
    write: { names: ['Write'] },
    edit: { names: ['Edit'] },
    search: { names: ['Grep', 'Glob'] },
    'web-search': { names: ['WebSearch'], fallback: 'what the repository shows, saying so' },
    'web-fetch': { names: ['FetchURL'] },
    todo: { names: ['TodoList'] },
    subagent: { names: ['Agent'] },
    goal: { names: ['CreateGoal'] },
  },
  skillKeys: ['when-to-use', 'disable-model-invocation', 'arguments'],
  substitutions: [{ pattern: /\$ARGUMENTS|\$\d/, effect: '`$ARGUMENTS` or `$1` would be replaced' }],
  variables: ['KIMI_SKILL_DIR', 'KIMI_SESSION_ID'],
  argumentsPlaceholder: '$ARGUMENTS',
  reservedNames: ['plan', 'swarm', 'help', 'goal', 'status', 'init', 'tasks'],
  limits: { description: 250 },
};

export const roleInWords = (name: string): string => `the \`${name}\` subagent`;
