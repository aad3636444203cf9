import { type Adapter, ignoredModelTier, jsonFile, nativeTools } from '@omk-skills/adapter-kit/build';
import { capabilities, type RoleFile, roleInWords, roleTool } from './capabilities.ts';

/** Of every system and version. The plugin leaves out those that are not there. */
const ROLE_TOOLS = {
  read: ['read'],
  search: ['grep', 'glob'],
  shell: ['bash', 'pwsh'],
  edit: ['write', 'edit', 'apply_patch'],
  web: ['web_search', 'web_fetch'],
};

export const adapter: Adapter = {
  id: 'deepseek-harness',
  title: 'DeepSeek Harness',
  testedVersion: '0.2.1-rc.2',
  capabilities,
  packCode: {
    hookEvents: [],
    refuseServer: ({ type }) => (type === 'sse' ? 'the harness has no SSE servers' : undefined),
  },
  wording: {
    skill: (name) => `the \`${name}\` skill`,
    role: roleInWords,
    runtime: 'node "<this skill\'s base directory>/../../omk.cjs"',
  },
  emitRole: ({ frontmatter, prompt, model }) => {
    const { name, description } = frontmatter;
    // A persona is a template there, and an unknown `{{name}}` fails the subagent.
    const persona = prompt.replace(/\{(?=\{)/g, '{ ');
    const role: RoleFile = {
      name,
      description,
      persona,
      tools: nativeTools(frontmatter, ROLE_TOOLS, (server, tool) => [`mcp__${server}__${tool}`]),
      model,
    };
    const spaced = persona === prompt ? [] : [{ feature: '`{{` in a role', outcome: 'written as `{ {`' }];
    return {
      file: jsonFile(`roles/${name}.json`, role),
      losses: [...(model ? [] : ignoredModelTier(frontmatter)), ...spaced],
    };
  },
  respell: (text, from, to) => text.replaceAll(`\`${roleTool(from)}\` tool`, `\`${roleTool(to)}\` tool`),
  emitGlue: ({ name, version, about }) => [
    jsonFile('package.json', {
      name,
      version,
      ...about,
      type: 'module',
      main: 'index.mjs',
      dsh: { bundle: { patch: './cordis.patch.yml' } },
    }),
    { path: 'cordis.patch.yml', contents: `- insert:\n    - id: "${name}"\n      name: "${name}"\n` },
  ],
};
