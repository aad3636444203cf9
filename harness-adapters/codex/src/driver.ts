import {
  type Driver,
  type DriverDefinition,
  defineDriver,
  type MainAgent,
  openaiResponses,
  type Sender,
  type WireRequest,
} from '@omk-skills/adapter-kit/driver';
import { launch, scripted } from './driver/session.ts';
import { translate } from './driver/tools.ts';

export { listLoaded } from './driver/list-loaded.ts';

function identify({ headers }: WireRequest, { conversationId, opening }: MainAgent): Sender {
  const { request_kind: kind } = JSON.parse(String(headers['x-codex-turn-metadata'] ?? '{}'));
  if (kind !== 'turn') return { agent: 'side' };
  const id = String(headers['thread-id']);
  const main = conversationId ?? opening?.headers['thread-id'] ?? id;
  return id === main ? { agent: 'main' } : { agent: 'subagent', id };
}

export const harness: DriverDefinition = {
  id: 'codex',
  executable: 'codex',
  minimumNode: 20,
  // Its ask tool returns an answer only in Plan mode, and a model loads a skill by reading the file.
  can: { ask: false, typedAnswer: false, skillTool: false, goal: false, backgroundDelegation: false },
  slash: (skill, args = '') => `$${skill} ${args}`.trimEnd(),
  wire: openaiResponses,
  identify,
  translate,
  scripted,
  launch,
};

export const driver: Driver = defineDriver(harness);
