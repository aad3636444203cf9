import type { Json } from '../../json.ts';
import {
  namedEvents,
  type Passage,
  type Reply,
  speaker,
  TOOL_CALL,
  textPassages,
  type Wire,
} from '../wire.ts';

function messagePassages({ role, content }: Json): Passage[] {
  if (!Array.isArray(content)) return textPassages(speaker(role), content);
  return content.flatMap((block) => {
    if (block.type === 'tool_use') return [TOOL_CALL];
    if (block.type === 'tool_result') return textPassages('tool', block.content);
    return textPassages(speaker(role), [block]);
  });
}

function buildContent(reply: Reply, id: string): { block: Json; delta: Json; stopReason: string } {
  if ('text' in reply) {
    return {
      block: { type: 'text', text: '' },
      delta: { type: 'text_delta', text: reply.text },
      stopReason: 'end_turn',
    };
  }
  return {
    block: { type: 'tool_use', id: `toolu_${id}`, name: reply.name, input: {} },
    delta: { type: 'input_json_delta', partial_json: JSON.stringify(reply.input) },
    stopReason: 'tool_use',
  };
}

export const anthropicMessages: Wire = {
  endpoint: '/messages',
  passages: (body) => [...textPassages('system', body.system), ...body.messages.flatMap(messagePassages)],
  tools: (body) => (body.tools ?? []).map((tool: Json) => tool.name),
  streamError: (error) => namedEvents([{ type: 'error', error }]),
  stream(reply, id) {
    const { block, delta, stopReason } = buildContent(reply, id);
    const usage = { input_tokens: 1, output_tokens: 1 };
    const message = {
      id: `msg_${id}`,
      type: 'message',
      role: 'assistant',
      model: 'scripted',
      content: [],
      usage,
    };
    return namedEvents([
      { type: 'message_start', message },
      { type: 'content_block_start', index: 0, content_block: block },
      { type: 'content_block_delta', index: 0, delta },
      { type: 'content_block_stop', index: 0 },
      { type: 'message_delta', delta: { stop_reason: stopReason }, usage },
      { type: 'message_stop' },
    ]);
  },
};
