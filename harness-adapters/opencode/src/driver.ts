import {
  chatCompletions,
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
import { ROLE_PREFIX } from './capabilities.ts';
import { launch, scripted } from './driver/session.ts';

const SESSION_HEADER = 'x-session-id';

function identify({ headers, tools }: WireRequest, { conversationId, opening }: MainAgent): Sender {
  // Titles and summaries.
  if (tools.length === 0) return { agent: 'side' };
  const id = String(headers[SESSION_HEADER]);
  const main = conversationId ?? opening?.headers[SESSION_HEADER] ?? id;
  return id === main ? { agent: 'main' } : { agent: 'subagent', id };
}

function translate(action: ToolAction): Step[] | undefined {
  switch (action.kind) {
    case 'shell':
      return [step.call('bash', { command: action.command })];
    case 'write':
      return [step.call('write', { filePath: action.path, content: action.content })];
    case 'delegate': {
      const task = { description: 'A task', prompt: action.prompt, subagent_type: ROLE_PREFIX + action.role };
      return action.background ? undefined : [step.call('task', task)];
    }
    case 'ask': {
      const options = action.options.map((label) => ({ label, description: label }));
      return [
        step.call('question', { questions: [{ question: action.question, header: 'Question', options }] }),
      ];
    }
    case 'skill':
      return [step.call('skill', { name: action.name })];
    default:
      return undefined;
  }
}

export const harness: DriverDefinition = {
  id: 'opencode',
  executable: 'opencode',
  minimumNode: 20,
  can: { ask: true, typedAnswer: true, skillTool: true, goal: false, backgroundDelegation: false },
  slash: (skill, args = '') => `/${skill} ${args}`.trimEnd(),
  wire: chatCompletions,
  stopSignal: 'SIGTERM',
  identify,
  translate,
  scripted,
  launch,
};

export const driver: Driver = defineDriver(harness);
