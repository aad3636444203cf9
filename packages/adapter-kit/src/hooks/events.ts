/** What a harness reports, in no harness's words. */
export type HookEvent = EventOrigin & EventBody;

export interface EventOrigin {
  /** The conversation. Empty when the harness does not say. */
  session: string;
  /** A folder of the project. */
  cwd: string;
  /** Where the model's shell is, if the harness may have moved that elsewhere, such as to a worktree. */
  workDir?: string;
  /** The file in which the harness records the conversation. */
  transcript?: string;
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
      /** Those of them that only an attachment names, such as an editor's selection. */
      unasked?: string[];
      /** Typed while the model works, without interrupting it. */
      steering?: boolean;
      /** It may come again as a prompt of its own, or be the harness's, so only a wish to stop counts. */
      queued?: boolean;
      /** The turn's id, from a harness that shows steering only by repeating it. */
      turn?: string;
    }
  | {
      kind: 'stop';
      lastMessage?: string;
      /** A subagent or a timer will start another turn. Absent where the harness does not say. */
      backgroundWork?: boolean;
      /** The commands that are running in the background. */
      jobs?: string[];
      /** The harness is in a mode in which the model may plan, but not edit. */
      planMode?: boolean;
      /** The stop before this one was held. Only where `maxHolds` is set. */
      afterHold?: boolean;
    }
  /** The turn has ended with no stop, as after Escape. */
  | { kind: 'interrupted' }
  | { kind: 'answer'; answers: string[] }
  /** The model is about to start a role, and the answer's context joins that role's prompt. */
  | { kind: 'delegation'; role: string }
  /** With `prompt` where the event is mute, to show whether the role has its brief. */
  | { kind: 'subagent-start'; id: string; role?: string; prompt?: string }
  /** The main agent is about to change something, in a harness that may have had no other way to tell it to stop. */
  | { kind: 'action' }
  | { kind: 'subagent-stop'; id: string; role?: string; report: string }
  /** A request of its own failed. The harness may try again, and says nothing if it gives up. */
  | { kind: 'subagent-error'; id: string }
  | { kind: 'goal'; status: 'active' | 'complete' | 'blocked' }
  /** A goal's next turn has begun, and was counted as a mute stop. A hold reaches the model only after that turn. */
  | { kind: 'goal-goes-on' }
  | ToolEvent;

/** About one call of a tool, and about no run. */
export type ToolEvent =
  | {
      kind: 'shell';
      command: string;
      shell?: 'posix' | 'powershell';
      /** The user has allowed `verify`, in a harness whose own rules cannot say so. */
      mayVerify?: boolean;
    }
  /** The model is about to load one of our skills from the build for another harness. */
  | { kind: 'foreign-skill'; name: string }
  /** A role that may not edit is about to, in a harness that would let it. */
  | { kind: 'read-only-edit'; role: string };

export type EventOf<Kind extends HookEvent['kind']> = Extract<HookEvent, { kind: Kind }>;
