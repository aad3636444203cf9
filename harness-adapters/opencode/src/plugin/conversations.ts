import type { Decision, EventBody } from '@omk-skills/adapter-kit';
import { type Bundles, bridge } from './bundles.ts';
import type { Harness, UserMessage } from './harness-api.ts';

const TOAST_MS = 15_000;

/** The assistant's message that is being written. */
export interface Reply {
  id: string;
  /** The id of the user message that it answers. */
  answers: string;
  isSummary: boolean;
  text: string;
  callsTools: boolean;
}

/** What this process has seen of a conversation, the user's or a subagent's. */
export interface Conversation {
  id: string;
  parent?: string;
  /** Its latest user message, which may be a hold of ours. */
  prompt?: UserMessage;
  reply?: Reply;
  isBusy?: boolean;
  /** A subagent at work, with its final text once it has one. */
  task?: { role: string; report: string };
  /** What the user typed, where the next message is a command's expansion. */
  command?: string;
  /** It was compacted, and the model has not been told where it was. */
  isCompacted?: boolean;
  /** What it was told then, in the middle of a turn, and the user message that this goes with. */
  note?: { messageID: string; text: string };
}

export class Conversations {
  readonly known = new Map<string, Conversation>();

  constructor(
    readonly harness: Harness,
    readonly bundles: Bundles,
  ) {}

  /** Asks the harness whose it is, since a resumed conversation fires no event that says so. */
  async open(id: string): Promise<Conversation> {
    if (!this.known.has(id)) {
      const { data, error } = await this.harness.client.session.get({ path: { id } });
      if (!data) throw new Error(`OpenCode did not describe the conversation: ${JSON.stringify(error)}`);
      if (!this.known.has(id)) this.known.set(id, { id, parent: data.parentID });
    }
    return this.known.get(id) as Conversation;
  }

  /** Puts an event to every bundle's runtime, of which one answers, and shows the user its notice. */
  report(session: string, body: EventBody): Decision {
    const event = { session, cwd: this.harness.directory, ...body };
    const decision: Decision = Object.assign({}, ...this.bundles.bridges().map((one) => one.decide(event)));
    if (decision.notice) this.show(decision.notice);
    return decision;
  }

  private show(message: string): void {
    // `opencode run` has no screen for a toast.
    if (process.argv[2] === 'run') console.error(message);
    else
      bridge.safely(() =>
        this.harness.client.tui.showToast({ body: { message, variant: 'info', duration: TOAST_MS } }),
      );
  }
}
