import { reportUsage } from '../usage.ts';
import { bridge } from './bundles.ts';
import type { Conversation, Conversations } from './conversations.ts';
import type { HarnessEvent, Part } from './harness-api.ts';

/** The harness does not wait for this, so nothing in it may wait either: the turn would be over. */
export function onEvent(all: Conversations, { type, properties }: HarnessEvent): void {
  switch (type) {
    case 'message.updated': {
      const { info } = properties;
      const conversation = all.known.get(info.sessionID);
      if (conversation && info.role === 'assistant' && info.id > (conversation.reply?.id ?? '')) {
        const { id, parentID: answers, summary } = info;
        conversation.reply = { id, answers, isSummary: summary === true, text: '', callsTools: false };
      }
      break;
    }
    case 'message.part.updated': {
      const conversation = all.known.get(properties.part.sessionID);
      if (conversation) onPart(all, conversation, properties.part);
      break;
    }
    case 'session.status': {
      const conversation = all.known.get(properties.sessionID);
      if (!conversation) break;
      conversation.isBusy = properties.status.type !== 'idle';
      if (!conversation.isBusy) endTask(all, conversation);
      break;
    }
    case 'session.error': {
      const conversation = all.known.get(properties.sessionID ?? '');
      if (conversation && !conversation.parent && properties.error?.name === 'MessageAbortedError')
        all.report(conversation.id, { kind: 'interrupted' });
      break;
    }
    case 'session.compacted': {
      const conversation = all.known.get(properties.sessionID ?? '');
      if (conversation && !conversation.parent) conversation.isCompacted = true;
      break;
    }
    case 'session.deleted':
      all.known.delete(properties.info.id);
  }
}

function onPart(all: Conversations, conversation: Conversation, part: Part): void {
  const { reply, prompt, task } = conversation;
  if (part.type === 'step-finish' && conversation.parent) reportUsage(part.tokens);
  if (reply?.id !== part.messageID || reply.isSummary) return;
  if (part.type === 'text') reply.text = part.text ?? '';
  if (part.type === 'tool') reply.callsTools = true;
  // Some providers say `stop` after a tool call. The turn also goes on when a newer prompt is queued.
  const isLast = part.type === 'step-finish' && ['stop', 'length'].includes(part.reason ?? '');
  if (!isLast || reply.callsTools || reply.answers < (prompt?.id ?? '')) return;
  if (task) task.report = reply.text;
  else if (!conversation.parent) onStop(all, conversation, reply.text);
}

/** A subagent that failed, or was interrupted, has no report. */
function endTask(all: Conversations, conversation: Conversation): void {
  const { id, parent, task } = conversation;
  conversation.task = undefined;
  if (parent && task) all.report(parent, { kind: 'subagent-stop', id, ...task });
}

/** There is no stop hook. The turn goes on if a newer user message has been stored when the harness next looks. */
function onStop(all: Conversations, { id, prompt }: Conversation, lastMessage: string): void {
  const backgroundWork = [...all.known.values()].some(({ parent, task }) => parent === id && task);
  const { hold } = all.report(id, {
    kind: 'stop',
    lastMessage,
    backgroundWork,
    planMode: prompt?.agent === 'plan',
  });
  if (!hold || !prompt) return;
  // Left out, these would fall back to the defaults: `plan` would become `build`.
  const {
    agent,
    system,
    model: { variant, ...model },
  } = prompt;
  const body = { agent, system, model, variant, parts: [{ type: 'text', text: hold, synthetic: true }] };
  bridge.safely(() => all.harness.client.session.prompt({ path: { id }, body }));
}
