import {
  type Adapter,
  ignoredModelTier,
  jsonFile,
  listMcpTools,
  nativeTools,
} from '@omk-skills/adapter-kit/build';
import { capabilities, type RoleFile, roleInWords } from './capabilities.ts';

/** `edit` covers `write` and `apply_patch` too. */
const PERMISSIONS = {
  read: ['read'],
  search: ['grep', 'glob', 'list'],
  shell: ['bash'],
  edit: ['edit'],
  web: ['webfetch', 'websearch'],
};

export const adapter: Adapter = {
  id: 'opencode',
  title: 'OpenCode',
  testedVersion: '1.19.5',
  capabilities,
  packCode: { hookEvents: [] },
  wording: {
    skill: (name) => `the \`${name}\` skill`,
    role: roleInWords,
    runtime: 'node "<this skill\'s base directory>/../../omk.cjs"',
  },
  emitRole: ({ frontmatter, prompt, model }) => {
    const { name, description } = frontmatter;
    const granted = nativeTools(frontmatter, PERMISSIONS);
    // Only denials: a role's rules come after the user's, so an `allow` would undo their `ask`.
    const denied =
      granted &&
      Object.values(PERMISSIONS)
        .flat()
        .filter((one) => !granted.includes(one));
    const mcpTools = listMcpTools(frontmatter);
    const role: RoleFile = {
      name,
      description,
      prompt,
      denied,
      ...(mcpTools.length > 0 && { mcpTools }),
      model,
    };
    return { file: jsonFile(`roles/${name}.json`, role), losses: model ? [] : ignoredModelTier(frontmatter) };
  },
  emitGlue: ({ name, version, about }) => [
    jsonFile('package.json', { name, version, ...about, type: 'module', main: 'index.mjs' }),
  ],
};
