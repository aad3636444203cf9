import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { contentOf, recordOf, textOf } from '@omk-skills/runtime';
import { ROLE_TOOL, type RoleFile } from '../capabilities.ts';
import { host, report } from './bridge.ts';
import { type Harness, TEXT_OUTPUT, type ToolCall } from './harness-api.ts';

export function registerRoleTool(harness: Harness): void {
  const dir = join(host.bundleDir, 'roles');
  const roles: RoleFile[] = existsSync(dir)
    ? readdirSync(dir).map((file) => JSON.parse(readFileSync(join(dir, file), 'utf8')))
    : [];
  if (roles.length === 0) return;
  harness.tools.register({
    name: ROLE_TOOL,
    description: `Runs a task in a subagent with a role, and returns its report. Several calls in one response run at once. The roles:\n${roles.map(({ name, description }) => `- ${name}: ${description}`).join('\n')}`,
    parameters: {
      type: 'object',
      properties: {
        role: { type: 'string', enum: roles.map(({ name }) => name) },
        prompt: {
          type: 'string',
          description: 'The whole task. The subagent sees nothing of this conversation.',
        },
      },
      required: ['role', 'prompt'],
    },
    output: TEXT_OUTPUT,
    isConcurrencySafe: () => true,
    execute: (args, call) => {
      // The harness does not check a native tool's arguments.
      const { role: wanted, prompt } = recordOf(args);
      const role = roles.find(({ name }) => name === wanted);
      if (!role || !textOf(prompt))
        throw new Error(`Pass a prompt, and one of the roles ${roles.map(({ name }) => name).join(', ')}.`);
      return runRole(harness, role, textOf(prompt), call);
    },
  });
}

async function runRole(
  harness: Harness,
  { name, persona, tools }: RoleFile,
  prompt: string,
  { agent, signal }: ToolCall,
): Promise<string> {
  // Profiles mount different tools, and naming a missing one fails the call.
  const mounted = harness.tools.schemas(agent).map((tool) => tool.name);
  const toolFilter = tools && { allow: tools.filter((tool) => mounted.includes(tool)) };
  const id = randomUUID();
  let text = '';
  report(agent.session, { kind: 'subagent-start', id, role: name });
  try {
    const run = await harness.subagents.start('spawn', {
      label: name,
      parent: agent,
      signal,
      prompt: [{ type: 'text', text: prompt }],
      persona,
      toolFilter,
    });
    const { output, stopReason } = await run.result.finally(() => run.dispose());
    if (stopReason !== 'completed') throw new Error(`The ${name} did not finish (${stopReason}).`);
    text = contentOf(output);
    return text;
  } finally {
    report(agent.session, { kind: 'subagent-stop', id, role: name, report: text });
  }
}
