import { randomUUID } from 'node:crypto';
import { readContentText } from '@omk-skills/adapter-kit';
import { asRecord, asText } from '@omk-skills/adapter-kit/basics';
import { matchTools } from '@omk-skills/adapter-kit/plugin';
import { type RoleFile, roleTool } from '../capabilities.ts';
import { bridge, getProjectFolder, report } from './bridge.ts';
import { type Harness, requireCaller, TEXT_OUTPUT, type ToolCall } from './harness-api.ts';
import { type RunSubagent, subagentRunner } from './subagents.ts';

/** The tool is the same in every project, so it lists only the plugin's roles, and finds a project's when it is called. */
export function registerRoleTool(harness: Harness): void {
  const listed = bridge.roles<RoleFile>().map(({ name, description }) => `\n- ${name}: ${description}`);
  const runSubagent = subagentRunner(harness);
  harness.tools.register({
    name: roleTool(bridge.name()),
    description: `Runs a task in a subagent with a role, and returns its report. Several calls in one response run at once. The roles are those that a skill names${listed.length > 0 ? ', and these:' : '.'}${listed.join('')}`,
    parameters: {
      type: 'object',
      properties: {
        role: { type: 'string' },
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
      const { session } = requireCaller(call);
      const where = { cwd: getProjectFolder(harness, session), session: session.header.id };
      const roles = bridge.roles<RoleFile>(where);
      // The harness does not check a native tool's arguments.
      const { role: wanted, prompt } = asRecord(args);
      const role = roles.find(({ name }) => name === wanted);
      if (!role || !asText(prompt))
        throw new Error(
          `Pass a prompt, and one of the roles ${[...new Set(roles.map(({ name }) => name))].join(', ')}.`,
        );
      return runRole(harness, runSubagent, role, asText(prompt), call);
    },
  });
}

async function runRole(
  harness: Harness,
  runSubagent: RunSubagent,
  role: RoleFile,
  task: string,
  call: ToolCall,
): Promise<string> {
  const parent = requireCaller(call);
  // Profiles mount different tools, and naming a missing one fails the call.
  const mounted = harness.tools.schemas(parent).map((tool) => tool.name);
  const tools = role.tools?.flatMap((tool) => matchTools(tool, mounted));
  const subagent = { id: randomUUID(), role: role.name };
  const { context } = report(harness, parent.session, { kind: 'subagent-start', ...subagent });
  let text = '';
  try {
    const { output, stopReason } = await runSubagent(
      { ...role, tools },
      {
        parent,
        signal: call.signal,
        prompt: [{ type: 'text', text: context ? `${task}\n\n${context}` : task }],
      },
    );
    if (stopReason !== 'completed') throw new Error(`The ${role.name} did not finish (${stopReason}).`);
    text = readContentText(output);
    return text;
  } finally {
    report(harness, parent.session, { kind: 'subagent-stop', ...subagent, report: text });
  }
}
