import type { Json } from '../../json.ts';
import { type Passage, type Reply, speaker, TOOL_CALL, textPassages, type Wire } from '../wire.ts';

function messagePassages(message: Json): Passage[] {
  const passages = textPassages(speaker(message.role), message.content);
  return message.tool_calls?.length ? [...passages, TOOL_CALL] : passages;
}

function buildDelta(reply: Reply, id: string): Json {
  if ('text' in reply) return { role: 'assistant', content: reply.text };
  const call = { name: reply.name, arguments: JSON.stringify(reply.input) };
  return {
    role: 'assistant',
    tool_calls: [{ index: 0, id: `call_${id}`, type: 'function', function: call }],
  };
}

export const chatCompletions: Wire = {
  endpoint: '/chat/completions',
  passages: (body) => body.messages.flatMap(messagePassages),
  tools: (body) => (body.tools ?? []).map((tool: Json) => tool.function.name),
  streamError: (error) => `data: ${JSON.stringify({ error })}\n\n`,
  stream(reply, id) {
    const choices = [
      { index: 0, delta: buildDelta(reply, id) },
      { index: 0, delta: {}, finish_reason: 'text' in reply ? 'stop' : 'tool_calls' },
    ];
    const usage = { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 };
    const chunks = choices.map((choice) =>
      JSON.stringify({ id, choices: [choice], usage: choice.finish_reason && usage }),
    );
    return [...chunks, '[DONE]'].map((data) => `data: ${data}\n\n`).join('');
  },
};
