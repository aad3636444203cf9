import { asList, asRecord, asText } from '@omk-skills/text';
import type { Decision } from './decision.ts';
import type { Payload } from './dialect.ts';
import type { EventBody, EventOrigin } from './events.ts';

// The JSON hook protocol that several harnesses share. A dialect adds only where its own differs.

/** The text of a string, or of a list of content parts. */
export function readContentText(value: unknown): string {
  return (
    asText(value) ||
    asList(value)
      .map((part) => asText(asRecord(part).text))
      .filter(Boolean)
      .join('\n')
  );
}

export function parseOrigin(payload: Payload): EventOrigin {
  return {
    session: asText(payload.session_id),
    cwd: asText(payload.cwd) || process.cwd(),
    transcript: asText(payload.transcript_path) || undefined,
  };
}

interface Reading {
  loaded(prompt: string): string[];
  rolePrefix: string;
  /** The field that holds the turn's id. */
  turnKey?: string;
}

export function parseEventBody(
  payload: Payload,
  { loaded, rolePrefix, turnKey }: Reading,
): EventBody | undefined {
  const id = asText(payload.agent_id);
  const type = asText(payload.agent_type);
  const role = type.startsWith(rolePrefix) ? type.slice(rolePrefix.length) : type;
  const lastMessage = asText(payload.last_assistant_message);
  if (payload.hook_event_name === 'SubagentStart') return { kind: 'subagent-start', id, role };
  if (payload.hook_event_name === 'SubagentStop')
    return { kind: 'subagent-stop', id, role, report: lastMessage };
  // Any other event from inside a subagent is neither the user's nor the main agent's.
  if (id) return undefined;
  switch (payload.hook_event_name) {
    case 'SessionStart':
      return { kind: payload.source === 'compact' ? 'compacted' : 'session-start' };
    case 'UserPromptSubmit': {
      const text = readContentText(payload.prompt);
      return {
        kind: 'prompt',
        text,
        loaded: loaded(text),
        turn: (turnKey && asText(payload[turnKey])) || undefined,
      };
    }
    case 'Stop':
      return { kind: 'stop', lastMessage, planMode: payload.permission_mode === 'plan' };
    default:
      return undefined;
  }
}

/** One key too many invalidates the whole answer in some harnesses, so nothing else is ever added. */
export function formatAnswer({ context, notice, hold }: Decision, payload: Payload): object | undefined {
  if (!context && !notice && !hold) return undefined;
  const shown = notice ? { systemMessage: notice } : {};
  if (hold) return { ...shown, decision: 'block', reason: hold };
  return context
    ? { ...shown, hookSpecificOutput: { hookEventName: payload.hook_event_name, additionalContext: context } }
    : shown;
}

export function samplePrompt(cwd: string, session: string, text: string): string {
  return JSON.stringify({ hook_event_name: 'UserPromptSubmit', session_id: session, cwd, prompt: text });
}
