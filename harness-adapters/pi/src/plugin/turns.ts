import { readContentText } from '@omk-skills/adapter-kit';
import { forModel, on, report } from './bridge.ts';
import type { Harness, Message } from './harness-api.ts';

/** Starts, compactions and stops. */
export function listenForTurns(pi: Harness): void {
  let lastReply: Message | undefined;

  on(pi, 'message_end', ({ message }) => {
    if (message.role === 'assistant') lastReply = message;
  });

  on(pi, 'session_start', (_event, context) => {
    const answer = report(context, { kind: 'session-start' }).context;
    if (answer) pi.sendMessage(forModel(answer), { deliverAs: 'nextTurn' });
  });

  on(pi, 'session_compact', ({ willRetry }, context) => {
    const answer = report(context, { kind: 'compacted' }).context;
    // Only steering reaches the next request of a turn, but after the turn's last reply it would cause another.
    const goesOn = willRetry || lastReply?.stopReason === 'toolUse';
    if (answer) pi.sendMessage(forModel(answer), goesOn ? { deliverAs: 'steer' } : { triggerTurn: false });
  });

  on(pi, 'agent_settled', ({ aborted }, context) => {
    if (aborted || lastReply?.stopReason === 'error') report(context, { kind: 'interrupted' });
  });

  on(pi, 'agent_before_settle', ({ outcome, entries }, context) => {
    // After a provider's error, a hold would only send the failing request again.
    if (outcome !== 'completed') return;
    const { hold } = report(context, {
      kind: 'stop',
      lastMessage: readContentText(lastReply?.content),
      backgroundWork: false,
    });
    return hold
      ? { entries: [...entries, { type: 'custom_message', ...forModel(hold) }], continue: true }
      : undefined;
  });
}
