export type { Decision } from './hooks/decision.ts';
export type { Dialect, HarnessTraits, Host, Payload, Wording } from './hooks/dialect.ts';
export type { EventBody, EventOf, EventOrigin, HookEvent, ToolEvent } from './hooks/events.ts';
export {
  formatAnswer,
  parseEventBody,
  parseOrigin,
  readContentText,
  samplePrompt,
} from './hooks/json-hooks.ts';
