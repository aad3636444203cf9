import { existsSync } from 'node:fs';
import {
  anthropicMessages,
  type Driver,
  type DriverDefinition,
  defineDriver,
  type MainAgent,
  type Sender,
  type Step,
  step,
  type ToolAction,
  type WireRequest,
} from '@omk-skills/adapter-kit/driver';
import { roleTool } from './capabilities.ts';
import { launch, scripted } from './driver/session.ts';

// The length that the harness allows a conversation's title.
const TITLE_TOKENS = 4096;
const SESSION_HEADER = 'x-deepseek-harness-session-id';

function identify({ headers, body }: WireRequest, { conversationId, opening }: MainAgent): Sender {
  if (headers['x-deepseek-harness-compact'] || body.max_tokens === TITLE_TOKENS) return { agent: 'side' };
  const id = String(headers[SESSION_HEADER]);
  const main = conversationId ?? opening?.headers[SESSION_HEADER] ?? id;
  return id === main ? { agent: 'main' } : { agent: 'subagent', id };
}

/** As a model would: the tool that it was last told to use for the role. */
function findRoleTool(role: string, context: string): string {
  const mentions = [...context.matchAll(/`([\w-]+)` role \(through the `([\w-]+)` tool/g)];
  return mentions.findLast(([, name]) => name === role)?.[2] ?? roleTool();
}

function translate(action: ToolAction): Step[] | undefined {
  switch (action.kind) {
    case 'shell':
      return [step.call('bash', { command: action.command, description: 'Run a command' })];
    case 'write': {
      const write = step.call('write', { file_path: action.path, content: action.content });
      // `write` refuses to replace a file that the model has not read.
      return existsSync(action.path) ? [step.call('read', { file_path: action.path }), write] : [write];
    }
    case 'delegate':
      // The harness's own subagent tool takes no role, so our plugin registers this one.
      return action.background
        ? undefined
        : [
            ({ text }) =>
              step.call(findRoleTool(action.role, text), { role: action.role, prompt: action.prompt }),
          ];
    case 'ask': {
      const options = action.options.map((label) => ({ label }));
      return [
        step.call('ask_user_question', {
          questions: [{ id: 'question', question: action.question, options }],
        }),
      ];
    }
    case 'skill':
      return [step.call('skill', { name: action.name })];
    default:
      return undefined;
  }
}

export const harness: DriverDefinition = {
  id: 'deepseek-harness',
  executable: 'dsh',
  minimumNode: 20,
  can: { ask: true, typedAnswer: true, skillTool: true, goal: false, backgroundDelegation: false },
  slash: (skill, args = '') => `/${skill} ${args}`.trimEnd(),
  wire: anthropicMessages,
  stopSignal: 'SIGTERM',
  identify,
  translate,
  scripted,
  launch,
};

export const driver: Driver = defineDriver(harness);
