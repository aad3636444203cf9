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

function itemPassages(item: Json): Passage[] {
  const type: string = item.type ?? 'message';
  if (type.endsWith('_call')) return [TOOL_CALL];
  if (type.endsWith('_output')) return textPassages('tool', item.output);
  if (type === 'agent_message') {
    // A provider would decrypt these parts; a scripted model sent them in the clear.
    const parts = item.content.map((part: Json) => ({ text: part.text ?? part.encrypted_content }));
    return textPassages('user', parts);
  }
  return textPassages(speaker(item.role), item.content);
}

function toolNames(tools: Json[] = []): string[] {
  return tools.flatMap((tool) =>
    tool.type === 'namespace' ? toolNames(tool.tools) : (tool.name ?? tool.type),
  );
}

function buildItem(reply: Reply, id: string): Json {
  if ('text' in reply) {
    const content = [{ type: 'output_text', text: reply.text }];
    return { type: 'message', role: 'assistant', id: `msg_${id}`, content };
  }
  const call = { call_id: `call_${id}`, name: reply.name, namespace: reply.namespace };
  return typeof reply.input === 'string'
    ? { type: 'custom_tool_call', ...call, input: reply.input }
    : { type: 'function_call', ...call, arguments: JSON.stringify(reply.input) };
}

export const openaiResponses: Wire = {
  endpoint: '/responses',
  passages: (body) => [...textPassages('system', body.instructions), ...body.input.flatMap(itemPassages)],
  // Some models are given their tools in an input item.
  tools: (body) => [body, ...body.input].flatMap((holder) => toolNames(holder.tools)),
  streamError: ({ type, message }) =>
    namedEvents([
      { type: 'response.failed', response: { status: 'failed', error: { code: type, message } } },
    ]),
  stream(reply, id) {
    const usage = { input_tokens: 1, output_tokens: 1, total_tokens: 2 };
    return namedEvents([
      { type: 'response.created', response: { id: `resp_${id}` } },
      { type: 'response.output_item.done', item: buildItem(reply, id) },
      { type: 'response.completed', response: { id: `resp_${id}`, usage } },
    ]);
  },
};
