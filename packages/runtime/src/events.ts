/** What a harness reports, in no harness's words. */
export type HookEvent = EventOrigin & EventBody;

export interface EventOrigin {
  /** The conversation. Empty when the harness does not say. */
  session: string;
  cwd: string;
  /** The harness discards whatever we answer to this event. */
  mute?: boolean;
}

export type EventBody =
  | { kind: 'session-start' }
  | { kind: 'compacted' }
  | {
      kind: 'prompt';
      text: string;
      /** Skills that the harness itself puts in front of the model for this prompt. */
      loaded: string[];
      /** Typed while the model works, without interrupting it. */
      steering?: boolean;
      /** The turn's id, from a harness that shows steering only by repeating it. */
      turn?: string;
    }
  | {
      kind: 'stop';
      lastMessage?: string;
      backgroundWork?: boolean;
      /** The harness reports a subagent's stop in just the same way. */
      maybeSubagent?: boolean;
    }
  | { kind: 'answer'; answers: string[] }
  | { kind: 'subagent-start'; id: string; role?: string }
  | { kind: 'subagent-stop'; id: string; role?: string; report: string }
  | { kind: 'goal'; status: 'active' | 'complete' | 'blocked' }
  | { kind: 'shell'; command: string };

export type EventOf<Kind extends HookEvent['kind']> = Extract<HookEvent, { kind: Kind }>;

/** What the harness should do. An empty decision lets everything through. */
export interface Decision {
  /** For the model. */
  context?: string;
  /** For the user. */
  notice?: string;
  /** Refuse the stop or the tool call, with this reason for the model. */
  hold?: string;
  /** The tool call needs no approval. */
  allow?: boolean;
  /** The skill that a prompt named, and whether it is now running. */
  command?: { skill: string; activated: boolean };
}
