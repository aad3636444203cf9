import type { Failure, HarnessOutput } from '@omk-skills/adapter-kit/headless';
import { type Language, runPhrases } from '@omk-skills/messages';

/** A model that works calls a tool, or tries to stop. Claude Code prints each block of a reply apart, hence the room. */
const MOST_REPLIES_WITHOUT_TOOL = 30;
/** Reading a large project takes many calls, so this is checked twice before it counts. */
const REPLIES_BETWEEN_MARKS = 150;
/** A harness that has reported a failure may still try again by itself, but not after this long. */
const LONGEST_SILENCE_AFTER_FAILURE_MS = 5 * 60_000;

/** Why a harness that is still running will get nowhere. */
export type Hang =
  | { kind: 'silent'; minutes: number }
  | { kind: 'spinning'; replies: number }
  /** It has said how it failed, and has not exited. */
  | { kind: 'failed' };

/** What one process of a harness has said so far, and whether it still gets anywhere. */
export class Listener {
  failure?: Failure;
  said = '';
  replies = 0;
  conversation?: string;
  private heardTokens = 0;
  private meteredTokens = 0;
  private lastSignAt = Date.now();
  private repliesWithoutTool = 0;
  private checkpoint?: { replies: number; mark: string };

  constructor(private readonly idleMinutes: number) {}

  get tokens(): number {
    return Math.max(this.heardTokens, this.meteredTokens);
  }

  /** The latest reply called no tool, as the last of a turn does. */
  get endsWithWords(): boolean {
    return this.repliesWithoutTool > 0;
  }

  get silentMs(): number {
    return Date.now() - this.lastSignAt;
  }

  hear({ said, usedTool, tokens = 0, failure, conversation }: HarnessOutput): void {
    this.noteSignOfLife();
    this.said = said?.trim() || this.said;
    this.heardTokens += tokens;
    this.failure = failure ?? (said === undefined ? this.failure : undefined);
    this.conversation ??= conversation;
    if (said === undefined) return;
    this.replies++;
    this.repliesWithoutTool = usedTool ? 0 : this.repliesWithoutTool + 1;
  }

  /** A subagent's work may show in nothing but this figure. */
  meter(tokens: number): void {
    if (tokens > this.meteredTokens) this.noteSignOfLife();
    this.meteredTokens = Math.max(this.meteredTokens, tokens);
  }

  noteSignOfLife(): void {
    this.lastSignAt = Date.now();
  }

  /** The stop hook has run, and keeps its own count of a model that only talks. */
  noteStop(): void {
    this.repliesWithoutTool = 0;
  }

  /** `takeMark` is equal for two moments with no stop and no progress between them. It is called rarely. */
  findHang(takeMark: () => string): Hang | undefined {
    if (this.failure && this.silentMs > LONGEST_SILENCE_AFTER_FAILURE_MS) return { kind: 'failed' };
    if (this.silentMs > this.idleMinutes * 60_000) return { kind: 'silent', minutes: this.idleMinutes };
    if (this.repliesWithoutTool >= MOST_REPLIES_WITHOUT_TOOL)
      return { kind: 'spinning', replies: this.repliesWithoutTool };
    const since = this.replies - (this.checkpoint?.replies ?? 0);
    if (since < REPLIES_BETWEEN_MARKS) return undefined;
    const mark = takeMark();
    if (mark === this.checkpoint?.mark) return { kind: 'spinning', replies: since };
    this.checkpoint = { replies: this.replies, mark };
    return undefined;
  }

  /** The failure that a hang amounts to. */
  explain(hang: Hang, language: Language): Failure | undefined {
    if (hang.kind === 'failed') return this.failure;
    const { silent, spinning } = runPhrases(language).cutShort;
    const message = hang.kind === 'silent' ? silent(hang.minutes) : spinning(hang.replies);
    return this.failure ?? { kind: 'other', message };
  }
}
