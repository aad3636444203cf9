import { matchTools } from '@omk-skills/adapter-kit/plugin';
import { ASK_TOOL, ROLE_TOOL, type RoleFile } from '../capabilities.ts';
import { bridge, identifyConversation, report } from './bridge.ts';
import { type Harness, type Tool, text } from './harness-api.ts';
import { runSubagent } from './subagent.ts';

/** Off by default in pi. They show no more than `read` does. */
const SEARCH_TOOLS = ['grep', 'find', 'ls'];

/** A subagent gets no tool that the user has taken from the conversation. */
function listRoleTools(pi: Harness, role: RoleFile | undefined): string[] {
  const active = pi.getActiveTools().filter((name) => ![ROLE_TOOL, ASK_TOOL].includes(name));
  const allowed = active.includes('read') ? [...active, ...SEARCH_TOOLS] : active;
  return role?.tools?.flatMap((name) => matchTools(name, allowed)) ?? active;
}

export function roleTool(pi: Harness): Tool<{ role?: string; prompt: string }> {
  const listed = bridge.roles<RoleFile>().map(({ name, description }) => `\n- ${name}: ${description}`);
  return {
    name: ROLE_TOOL,
    label: 'Subagent',
    description: `Runs a task in a subagent, and returns its report. Several calls in one response run at once. The roles are those that a skill names${listed.length > 0 ? ', and these:' : '.'}${listed.join('')}`,
    parameters: {
      type: 'object',
      properties: {
        role: { type: 'string', description: 'Leave it out for a subagent with no role.' },
        prompt: {
          type: 'string',
          description: 'The whole task. The subagent sees nothing of this conversation.',
        },
      },
      required: ['prompt'],
    },
    async execute(id, { role: wanted, prompt }, signal, onUpdate, context) {
      const roles = bridge.roles<RoleFile>(identifyConversation(context));
      const role = roles.find(({ name }) => name === wanted);
      if (wanted && !role) {
        const names = [...new Set(roles.map(({ name }) => name))];
        throw new Error(`There is no role "${wanted}". The roles: ${names.join(', ') || 'none'}.`);
      }
      const subagent = { id, role: role?.name };
      const brief = report(context, { kind: 'subagent-start', ...subagent }).context;
      const { said, failure, usage } = await runSubagent(context, {
        role,
        tools: listRoleTools(pi, role),
        task: brief ? `${prompt}\n\n${brief}` : prompt,
        signal,
        // `omk-skills run` counts tokens from these, so that a limit also stops a subagent.
        onReply: (words, spent) => onUpdate?.({ content: [text(words)], details: { spent } }),
      }).catch((error: Error) => ({ said: '', failure: error.message, usage: undefined }));
      report(context, { kind: 'subagent-stop', ...subagent, report: failure ? '' : said });
      const result = failure ? `The ${role?.name ?? 'subagent'} did not finish: ${failure}` : said;
      return { content: [text(result || 'It gave no report.')], details: {}, isError: !!failure, usage };
    },
  };
}
