// A bundle in the Agent Plugins 1.0.0 format, for the editors that read it. It is only built, never installed.
import { type Adapter, jsonFile, mapServers } from '@omk-skills/adapter-kit/build';
import { capabilities, ID, roleInWords } from './capabilities.ts';
import { formatServer, refuseServer } from './servers.ts';

const VERSION = '1.0.0';
const SCHEMAS = `https://agent-plugins.org/schemas/${VERSION}`;

export const adapter: Adapter = {
  id: ID,
  title: 'Agent Plugins',
  testedVersion: VERSION,
  capabilities,
  packCode: { hookEvents: [], refuseServer, refuseInstructions: 'the format has no place for them' },
  wording: {
    skill: (name) => `the \`${name}\` skill`,
    role: roleInWords,
    // Nothing names the conversation, so a project has one run at a time.
    runtime: `node "<the folder of this SKILL.md>/../../omk.cjs" --session ${ID}`,
    withoutHooks:
      "This plugin has no hooks, so nothing holds this workflow's loop: tell the user so, and go on by yourself until its gates are met. " +
      "A role's verdict and the user's answer cannot be recorded here. When a gate waits for one, get it all the same, run `omk.cjs cancel`, and do the rest as the skill says.",
  },
  emitRole: ({ frontmatter: { name }, prompt }) => ({
    file: { path: `roles/${name}.md`, contents: prompt },
    losses: [{ feature: 'role', outcome: 'a file for the model to follow, with no limit on its tools' }],
  }),
  emitGlue: ({ name, version, about, code }) => [
    jsonFile('plugin.json', { $schema: `${SCHEMAS}/plugin.schema.json`, name, version, ...about }),
    ...(code.servers.length > 0
      ? [
          jsonFile('mcp.json', {
            $schema: `${SCHEMAS}/mcp.schema.json`,
            mcpServers: mapServers(code, formatServer),
          }),
        ]
      : []),
  ],
};
