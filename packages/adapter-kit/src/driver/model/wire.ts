import type { Json } from '../json.ts';

/** One block of text in a request. The model's own tool calls count as empty passages. */
export interface Passage {
  from: 'system' | 'user' | 'model' | 'tool';
  text: string;
}

export interface ToolCall {
  name: string;
  input: unknown;
  namespace?: string;
}

export type Reply = { text: string } | ToolCall;

/** One model API's streaming format. */
export interface Wire {
  /** How the path of a request for a reply ends. */
  endpoint: string;
  passages(body: Json): Passage[];
  tools(body: Json): string[];
  /** The whole reply as server-sent events. `id` is unique to this reply. */
  stream(reply: Reply, id: string): string;
  /** A stream that fails after it has begun. */
  streamError(error: { type?: string; message: string }): string;
}

export function namedEvents(events: Json[]): string {
  return events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join('');
}

/** Reads content that is a string or a list of parts, as all three APIs allow. */
export function textPassages(from: Passage['from'], content: Json): Passage[] {
  if (typeof content === 'string') return [{ from, text: content }];
  const parts: Json[] = content ?? [];
  return parts.filter((part) => typeof part.text === 'string').map((part) => ({ from, text: part.text }));
}

export function speaker(role: string): Passage['from'] {
  if (role === 'assistant') return 'model';
  return role === 'user' || role === 'tool' ? role : 'system';
}

export const TOOL_CALL: Passage = { from: 'model', text: '' };
