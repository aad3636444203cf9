import { BUNDLE_PATHS } from '@omk-skills/adapter-kit/basics';
import { type Adapter, jsonFile, nativeTools, withFrontmatter } from '@omk-skills/adapter-kit/build';
import { capabilities, ID, roleInWords } from './capabilities.ts';
import { hookFile } from './hooks.ts';
import { formatServers, listInstructionHooks, packCode } from './pack-code.ts';

/** `shell` and `edit` are Copilot's names for all such tools of a model or a system. */
const ROLE_TOOLS = {
  read: ['view'],
  search: ['grep', 'glob', 'rg'],
  shell: ['shell'],
  edit: ['edit'],
  web: ['web_search', 'web_fetch'],
};
/** Which models there are depends on the user's plan. */
const EFFORTS = { fast: 'low', standard: 'medium', deep: 'high' };

export const adapter: Adapter = {
  id: ID,
  title: 'Copilot CLI',
  testedVersion: '1.0.102',
  capabilities,
  packCode,
  wording: {
    skill: (name) => `the \`${name}\` skill`,
    role: roleInWords,
    runtime: 'node "<this skill\'s base directory>/../../omk.cjs"',
    pointer: (fileName) =>
      `This skill's instructions are in ${fileName}, in its base directory. Read that whole file now, and follow it.`,
  },
  emitRole: ({ frontmatter, prompt, model }) => {
    const { name, description, model: tier } = frontmatter;
    const keys = {
      name: `omk:${name}`,
      description,
      tools: nativeTools(frontmatter, ROLE_TOOLS, (server, tool) => [`${server}/${tool}`]),
      model,
      'reasoning-effort': tier && EFFORTS[tier],
      // Without it a role is not given the project's AGENTS.md.
      'include-custom-instructions': true,
    };
    return { file: { path: `agents/${name}.md`, contents: withFrontmatter(keys, prompt) }, losses: [] };
  },
  respell: (text, from, to) =>
    text.replace(
      new RegExp(`(?<=the \`)${from}(?=:[a-z0-9-]+\` subagent)|(?<=^---\\nname: "?)${from}(?=:)`, 'g'),
      to,
    ),
  emitGlue: ({ code, name, version, about }) => [
    jsonFile('plugin.json', { name, version, ...about }),
    // A plugin's hooks run in the plugin's folder.
    jsonFile(
      'hooks/hooks.json',
      hookFile((path) => `node ./${path}`, code, listInstructionHooks(code)),
    ),
    ...(code.servers.length > 0
      ? [
          jsonFile('.mcp.json', {
            mcpServers: formatServers(code, [`\${PLUGIN_ROOT}/${BUNDLE_PATHS.packRunner}`]),
          }),
        ]
      : []),
  ],
};
