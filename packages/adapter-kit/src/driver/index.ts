// Plays a real harness against a scripted model.

export { defineDriver } from './conversation.ts';
export type { DriverDefinition, Launch, MainAgent, Session, User } from './definition.ts';
export type {
  Abilities,
  Conversation,
  ConversationOptions,
  Driver,
  Sandbox,
  Scripted,
  Turn,
} from './driver.ts';
export type { Json } from './json.ts';
export { connectRpc, type RpcPeer } from './json-rpc.ts';
export { collectReceivedText, type ModelRequest, type Sender, type WireRequest } from './model/request.ts';
export { Script } from './model/script.ts';
export type { Outcome } from './model/server.ts';
export type { Passage } from './model/wire.ts';
export { anthropicMessages } from './model/wires/anthropic-messages.ts';
export { chatCompletions } from './model/wires/chat-completions.ts';
export { openaiResponses } from './model/wires/openai-responses.ts';
export { findExecutable, Program } from './program.ts';
export { roleWithPlugin } from './role-name.ts';
export { type Answer, type Step, step, type ToolAction } from './steps.ts';
