import { type Adapter, ignoredModelTier, jsonFile, nativeTools } from '@omk-skills/adapter-kit/build';
import { capabilities, type RoleFile, roleInWords } from './capabilities.ts';

/** The extension leaves out those that the conversation itself may not use. */
const ROLE_TOOLS = {
  read: ['read'],
  search: ['grep', 'find', 'ls'],
  shell: ['bash', 'powershell'],
  edit: ['write', 'edit'],
  web: [],
};

const nameMcpTool = (server: string, tool: string): string[] => [
  `mcp__${server}__${tool}`.replace(/[^\w*]/g, '_'),
];

export const adapter: Adapter = {
  id: 'pi',
  title: 'pi',
  testedVersion: '1.11.0',
  capabilities,
  packCode: {
    hookEvents: [],
    refuseServer: ({ type }) => (type === 'sse' ? 'the harness has no SSE servers' : undefined),
  },
  wording: {
    skill: (name) => `the \`${name}\` skill`,
    role: roleInWords,
    runtime: 'node "<the folder of this SKILL.md>/../../omk.cjs"',
  },
  emitRole: ({ frontmatter, prompt, model }) => {
    const { name, description, tools } = frontmatter;
    const role: RoleFile = {
      name,
      description,
      prompt,
      tools: nativeTools(frontmatter, ROLE_TOOLS, nameMcpTool),
      model,
    };
    const noWeb = tools?.includes('web') ? [{ feature: 'tool `web`', outcome: 'dropped: pi has none' }] : [];
    return {
      file: jsonFile(`roles/${name}.json`, role),
      losses: [...(model ? [] : ignoredModelTier(frontmatter)), ...noWeb],
    };
  },
  emitGlue: ({ name, version, about }) => [
    // The extension offers the skills itself: `pi.skills` is not read in an extensions folder.
    jsonFile('package.json', {
      name,
      version,
      ...about,
      keywords: ['pi-package'],
      pi: { extensions: ['./index.mjs'] },
    }),
  ],
};
