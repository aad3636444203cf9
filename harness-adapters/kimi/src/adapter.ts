import {
  type Adapter,
  ignoredModelTier,
  jsonFile,
  nativeTools,
  withFrontmatter,
} from '@omk-skills/adapter-kit/build';
import { capabilities, roleInWords } from './capabilities.ts';
import { emitPackKeys, listPackHooks, nameMcpTool, packCode } from './pack-code.ts';
import { escapeRole, ROLE_OPENING } from './role-text.ts';

const ROLE_TOOLS = {
  read: ['Read'],
  search: ['Grep', 'Glob'],
  shell: ['Bash'],
  edit: ['Write', 'Edit'],
  web: ['WebSearch', 'FetchURL'],
};

const HOOKS = [
  { event: 'SessionStart' },
  { event: 'UserPromptSubmit' },
  { event: 'UserPromptQueued' },
  // A slash command skips UserPromptSubmit, and a goal's turns may skip Stop.
  { event: 'TurnStarted', matcher: '^(skill_activation|system_trigger)$' },
  { event: 'Stop' },
  { event: 'SubagentStart' },
  { event: 'SubagentStop' },
  { event: 'StopFailure' },
  { event: 'Interrupt' },
  { event: 'PostCompact' },
  { event: 'PreToolUse', matcher: '^(UpdateGoal|Agent|AgentSwarm|Bash|Write|Edit)$' },
  { event: 'PostToolUse', matcher: '^(AskUserQuestion|CreateGoal)$' },
];

export const adapter: Adapter = {
  id: 'kimi',
  title: 'Kimi Code',
  testedVersion: '2.11.1',
  capabilities,
  packCode,
  wording: {
    skill: (name) => `the \`${name}\` skill`,
    role: roleInWords,
    runtime: 'node "${KIMI_SKILL_DIR}/../../omk.cjs" --session ${KIMI_SESSION_ID}',
    pointer: (fileName) =>
      `This skill's instructions are in \${KIMI_SKILL_DIR}/${fileName}. Read that whole file now, and follow it. In it, KIMI_SKILL_DIR is the folder \${KIMI_SKILL_DIR}.`,
  },
  emitRole: ({ frontmatter, prompt, model }) => {
    const { name } = frontmatter;
    // A role file's `model` is ignored. Only the caller can choose one, and it reads the description.
    const description = frontmatter.description + (model ? ` Always start it with model="${model}".` : '');
    const keys = { name, description, tools: nativeTools(frontmatter, ROLE_TOOLS, nameMcpTool)?.join(', ') };
    const contents = withFrontmatter(keys, ROLE_OPENING + escapeRole(prompt));
    return { file: { path: `agents/${name}.md`, contents }, losses: ignoredModelTier(frontmatter) };
  },
  respell: (text, from, to) =>
    text.replace(/^tools: .*/m, (line) => line.replaceAll(`mcp__plugin-${from}_`, `mcp__plugin-${to}_`)),
  emitGlue: ({ code, name, version, about }) => [
    jsonFile('kimi.plugin.json', {
      name,
      version,
      ...about,
      skills: './skills/',
      // A plugin's hooks run in the plugin's folder.
      hooks: [
        ...HOOKS.map((hook) => ({ ...hook, command: 'node ./omk.cjs hook', timeout: 30 })),
        ...listPackHooks(code),
      ],
      ...emitPackKeys(code),
    }),
  ],
};
