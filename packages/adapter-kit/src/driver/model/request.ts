import type { IncomingHttpHeaders } from 'node:http';
import type { Json } from '../json.ts';
import type { Passage } from './wire.ts';

/** A request as it arrived, with its text and its tools read out of the wire format. */
export interface WireRequest {
  headers: IncomingHttpHeaders;
  body: Json;
  passages: Passage[];
  /** The names of the tools offered. */
  tools: string[];
}

/** Who sent a request. `side` is the harness itself, asking for a title or a summary. */
export type Sender = { agent: 'main' | 'side' } | { agent: 'subagent'; id: string };

export interface ModelRequest extends WireRequest {
  agent: Sender['agent'];
  /** The role that the script delegated to, in a subagent's request. */
  role?: string;
  /** All the text that the model received. */
  text: string;
  /** The text that this agent's previous request did not have, apart from the model's own words. */
  newText: string;
  /** The part of `newText` that is tool results. */
  toolResult: string;
}

/** All that was new to the main agent in these requests. */
export function collectReceivedText(requests: ModelRequest[]): string {
  return requests
    .filter(({ agent }) => agent === 'main')
    .map(({ newText }) => newText)
    .join('\n');
}

function joined(passages: Passage[]): string {
  return passages
    .map(({ text }) => text)
    .filter(Boolean)
    .join('\n');
}

/** Compares by count and not by position, since harnesses move and rewrite their own reminders. */
function added(passages: Passage[], previous: Passage[]): Passage[] {
  const unmatched = previous.map(({ text }) => text);
  return passages.filter(({ text }) => {
    const index = unmatched.indexOf(text);
    if (index >= 0) unmatched.splice(index, 1);
    return index < 0;
  });
}

export function readText(
  passages: Passage[],
  previous: Passage[],
): Pick<ModelRequest, 'text' | 'newText' | 'toolResult'> {
  const fresh = added(passages, previous).filter(({ from }) => from !== 'model');
  return {
    text: joined(passages),
    newText: joined(fresh),
    toolResult: joined(fresh.filter(({ from }) => from === 'tool')),
  };
}
