import { type Adapter, jsonFile, nativeTools, withFrontmatter } from '@omk-skills/adapter-kit/build';
import { capabilities, PREFIX, roleInWords } from './capabilities.ts';
import { marketplace, namePublisher } from './marketplace.ts';
import { addPackHooks, emitServers, nameMcpTool, packCode } from './pack-code.ts';

const ROLE_TOOLS = {
  read: ['Read'],
  search: ['Grep', 'Glob'],
  shell: ['Bash', 'PowerShell'],
  edit: ['Write', 'Edit'],
  web: ['WebSearch', 'WebFetch'],
};
const MODELS = { fast: 'haiku', standard: 'sonnet', deep: 'opus' };

// With `args` there is no shell, so no path needs quoting on any system.
const handler = {
  type: 'command',
  command: 'node',
  args: ['${CLAUDE_PLUGIN_ROOT}/omk.cjs', 'hook'],
  timeout: 30,
};
const always = [{ hooks: [handler] }];

export const adapter: Adapter = {
  id: 'claude-code',
  title: 'Claude Code',
  testedVersion: '2.1.358',
  capabilities,
  packCode,
  wording: {
    skill: (name) => `the \`${PREFIX}${name}\` skill`,
    role: roleInWords,
    runtime: 'node "${CLAUDE_PLUGIN_ROOT}/omk.cjs"',
    // An attachment needs no approval; reading a file outside the project would. No variable is replaced in it.
    pointer: (fileName) =>
      `This skill's instructions are in @"\${CLAUDE_SKILL_DIR}/${fileName}" (read that file if it is not attached). Follow them. In them, CLAUDE_SKILL_DIR is the folder \${CLAUDE_SKILL_DIR}, and CLAUDE_PROJECT_DIR is \${CLAUDE_PROJECT_DIR}.`,
  },
  emitRole: ({ frontmatter, prompt, model }) => {
    const { name, description, model: tier } = frontmatter;
    const keys = {
      name,
      description,
      tools: nativeTools(frontmatter, ROLE_TOOLS, nameMcpTool)?.join(', '),
      model: model ?? (tier && MODELS[tier]),
    };
    return { file: { path: `agents/${name}.md`, contents: withFrontmatter(keys, prompt) }, losses: [] };
  },
  respell: (text, from, to) =>
    text
      .replace(
        new RegExp(
          `(?<=the \`)${from}(?=:[a-z0-9-]+\` (?:skill|subagent))|(?<=^agent: "?)${from}(?=:)`,
          'gm',
        ),
        to,
      )
      .replace(/^tools: .*/m, (line) => line.replaceAll(`mcp__plugin_${from}_`, `mcp__plugin_${to}_`)),
  emitGlue: ({ code, name, version, about }) => [
    jsonFile('.claude-plugin/plugin.json', {
      name,
      version,
      ...about,
      author: about.author ?? { name: namePublisher(name) },
    }),
    marketplace(name, about),
    jsonFile('hooks/hooks.json', {
      hooks: addPackHooks(
        {
          SessionStart: always,
          UserPromptSubmit: always,
          Stop: always,
          SubagentStart: [{ matcher: `^${name}:`, hooks: [handler] }],
          SubagentStop: [{ matcher: `^${name}:`, hooks: [handler] }],
          PreToolUse: ROLE_TOOLS.shell.map((tool) => ({
            matcher: tool,
            hooks: [{ ...handler, if: `${tool}(node *omk.cjs*)` }],
          })),
          PostToolUse: [{ matcher: 'AskUserQuestion', hooks: [handler] }],
        },
        code,
      ),
    }),
    ...emitServers(code),
  ],
};
