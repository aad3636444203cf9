import { existsSync } from 'node:fs';
import {
  anthropicMessages,
  type Driver,
  type DriverDefinition,
  defineDriver,
  roleWithPlugin,
  type Sender,
  type Step,
  step,
  type ToolAction,
  type WireRequest,
} from '@omk-skills/adapter-kit/driver';
import { launch, scripted } from './driver/session.ts';

const COMPACTION_PROMPT = 'Your task is to create a detailed summary';

function identify({ headers, passages, tools }: WireRequest): Sender {
  const sinceReply = passages.slice(passages.findLastIndex(({ from }) => from === 'model') + 1);
  const compacting = sinceReply.some(({ text }) => text.includes(COMPACTION_PROMPT));
  if (compacting) return { agent: 'side' };
  const id = headers['x-claude-code-agent-id'];
  if (id) return { agent: 'subagent', id: String(id) };
  return { agent: tools.length === 0 ? 'side' : 'main' };
}

function translate(action: ToolAction): Step[] | undefined {
  switch (action.kind) {
    case 'shell':
      return [step.call('Bash', { command: action.command })];
    case 'write': {
      const write = step.call('Write', { file_path: action.path, content: action.content });
      // Write refuses to replace a file that the model has not read.
      return existsSync(action.path) ? [step.call('Read', { file_path: action.path }), write] : [write];
    }
    case 'delegate':
      return [
        ({ text }) =>
          step.call('Agent', {
            description: `Ask the ${action.role}`,
            prompt: action.prompt,
            subagent_type: roleWithPlugin(action.role, text),
            run_in_background: action.background,
          }),
      ];
    case 'ask': {
      const options = action.options.map((label) => ({ label, description: label }));
      const question = { question: action.question, header: 'Question', multiSelect: false, options };
      return [step.call('AskUserQuestion', { questions: [question] })];
    }
    case 'skill':
      return [step.call('Skill', { skill: `omk:${action.name}`, args: action.args })];
    default:
      return undefined;
  }
}

export const harness: DriverDefinition = {
  id: 'claude-code',
  executable: 'claude',
  minimumNode: 20,
  can: { ask: true, typedAnswer: true, skillTool: true, goal: false, backgroundDelegation: true },
  slash: (skill, args = '') => `/omk:${skill} ${args}`.trimEnd(),
  wire: anthropicMessages,
  identify,
  translate,
  scripted,
  launch,
};

export const driver: Driver = defineDriver(harness);
