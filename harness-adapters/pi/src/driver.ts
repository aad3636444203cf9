import {
  chatCompletions,
  type Driver,
  type DriverDefinition,
  defineDriver,
  type Sender,
  type Step,
  step,
  type ToolAction,
  type WireRequest,
} from '@omk-skills/adapter-kit/driver';
import { ASK_TOOL, ROLE_TOOL, TASK_HEADING } from './capabilities.ts';
import { launch, prepareScripted, scripted } from './driver/session.ts';

/** No header names the conversation. */
function identify({ passages }: WireRequest): Sender {
  if (passages[0]?.text.startsWith('You are a context summarization assistant')) return { agent: 'side' };
  const task = passages.find(({ text }) => text.startsWith(TASK_HEADING));
  return task ? { agent: 'subagent', id: task.text } : { agent: 'main' };
}

function translate(action: ToolAction): Step[] | undefined {
  switch (action.kind) {
    case 'shell':
      return [step.call('bash', { command: action.command })];
    case 'write':
      return [step.call('write', { path: action.path, content: action.content })];
    case 'delegate':
      return action.background
        ? undefined
        : [step.call(ROLE_TOOL, { role: action.role, prompt: action.prompt })];
    case 'ask':
      return [step.call(ASK_TOOL, { question: action.question, options: action.options })];
    default:
      return undefined;
  }
}

export const harness: DriverDefinition = {
  id: 'pi',
  executable: 'pi',
  minimumNode: 22,
  can: { ask: true, typedAnswer: true, skillTool: false, goal: false, backgroundDelegation: false },
  slash: (skill, args = '') => `/skill:${skill} ${args}`.trimEnd(),
  wire: chatCompletions,
  identify,
  translate,
  scripted: () => scripted(),
  prepareScripted,
  launch,
};

export const driver: Driver = defineDriver(harness);
