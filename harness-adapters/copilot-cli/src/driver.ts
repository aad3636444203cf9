import { existsSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import {
  chatCompletions,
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
import { shellQuote } from '@omk-skills/adapter-kit/install';
import { ID } from './capabilities.ts';
import { launch, scripted } from './driver/session.ts';

function identify({ headers, passages }: WireRequest): Sender {
  const type = headers['x-interaction-type'];
  // A subagent's requests have no id, but its task comes with the time to the millisecond.
  if (type === 'conversation-subagent')
    return { agent: 'subagent', id: passages.find(({ from }) => from === 'user')?.text ?? '' };
  return { agent: type === undefined || type === 'conversation-user' ? 'main' : 'side' };
}

function translate(action: ToolAction): Step[] | undefined {
  switch (action.kind) {
    case 'shell':
      return [step.call('bash', { command: action.command, description: 'Run', initial_wait: 600 })];
    case 'write': {
      const { path, content } = action;
      // `create` neither replaces a file nor makes its folder.
      if (existsSync(path))
        return [step.call('edit', { path, old_str: readFileSync(path, 'utf8'), new_str: content })];
      const create = step.call('create', { path, file_text: content });
      return existsSync(dirname(path))
        ? [create]
        : [step.shell(`mkdir -p ${shellQuote(dirname(path))}`), create];
    }
    case 'delegate':
      return [
        ({ text }) =>
          step.call('task', {
            agent_type: roleWithPlugin(action.role, text),
            name: action.role,
            description: `Ask the ${action.role}`,
            prompt: action.prompt,
            mode: action.background ? 'background' : 'sync',
          }),
      ];
    case 'skill':
      return [step.call('skill', { skill: action.name })];
    default:
      return undefined;
  }
}

export const harness: DriverDefinition = {
  id: ID,
  executable: 'copilot',
  minimumNode: 20,
  // Only the terminal interface has the ask tool.
  can: { ask: false, typedAnswer: false, skillTool: true, goal: false, backgroundDelegation: true },
  slash: (skill, args = '') => `/${skill} ${args}`.trimEnd(),
  wire: chatCompletions,
  identify,
  translate,
  scripted,
  launch,
};

export const driver: Driver = defineDriver(harness);
