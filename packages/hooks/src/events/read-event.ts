import type { EventOf, HookEvent, ToolEvent } from '@omk-skills/adapter-kit';
import type { PromptReading } from '@omk-skills/intent';

/** A prompt, with what it was read to mean. */
export type Prompt = EventOf<'prompt'> & PromptReading;
export type OtherEvent = Exclude<HookEvent, ToolEvent | { kind: 'prompt' }>;
export type ReadEvent = Prompt | OtherEvent;
