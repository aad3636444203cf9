// A pack with one of everything: a skill, a command, an agent, a local MCP server, instructions and a guard.

export const INSTRUCTIONS = 'Always sign off with "over and out". Keep ${HOME} and {{this}} as they are.';

const SERVER = `const { greet } = require('../lib/greet.cjs');
const tool = (name) => ({
  name,
  description: 'Greets someone.',
  inputSchema: { type: 'object', properties: { who: { type: 'string' } } },
  annotations: { readOnlyHint: true },
});
const answers = {
  initialize: ({ protocolVersion }) => ({ protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'desk', version: '1' } }),
  ping: () => ({}),
  'tools/list': () => ({ tools: [tool('hello'), tool('other')] }),
  'tools/call': (params) => ({ content: [{ type: 'text', text: greet(params.arguments.who) }] }),
};
require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  const answer = answers[method] ? { result: answers[method](params) } : { error: { code: -32601, message: 'Unknown.' } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, ...answer }));
});
`;

const GUARD = `const { tool_input } = JSON.parse(require('node:fs').readFileSync(0, 'utf8'));
const answer = { hookEventName: 'PreToolUse', permissionDecision: 'deny', permissionDecisionReason: 'The guard says no.' };
if (tool_input.command.includes('risky')) console.log(JSON.stringify({ hookSpecificOutput: answer }));
`;

export const desk = {
  type: 'stdio',
  command: 'node',
  args: ['${PLUGIN_ROOT}/server/main.cjs'],
  env: { KEY: 'key ${DESK_TOKEN}' },
};

export const WHOLE_PACK = {
  'package.json': '{"name": "whole", "version": "1.0.0", "keywords": ["omk-skills-pack"]}',
  'skills/tidy/SKILL.md': '---\nname: tidy\ndescription: Tidies.\n---\nThe body of tidy.\n',
  'skills/guard/SKILL.md': `---
name: guard
description: Guards.
hooks:
  PreToolUse:
    - matcher: Bash
      hooks:
        - { type: command, command: 'node "\${CLAUDE_PLUGIN_ROOT}/skills/guard/guard.cjs"' }
---
The body of guard.
`,
  'skills/guard/guard.cjs': GUARD,
  'commands/ship.md':
    '---\ndescription: Ships.\n---\nThe body of ship. Ask {{role "clerk"}} about $ARGUMENTS.\n',
  'agents/clerk.md':
    '---\nname: clerk\ndescription: Greets.\ntools: Read, mcp__desk__hello\n---\nYou are the clerk.\n',
  'mcp.json': JSON.stringify({ mcpServers: { desk } }),
  'server/main.cjs': SERVER,
  'lib/greet.cjs': "exports.greet = (who) => 'Hello, ' + who + ', with ' + process.env.KEY;\n",
  'notes/private.txt': 'Nothing loads this.\n',
  'instructions.md': `${INSTRUCTIONS}\n`,
};
