import { randomUUID } from 'node:crypto';
import { contentOf, type Decision, listOf, recordOf, textOf } from '@omk-skills/runtime';
import { loadedSkills } from '../dialect.ts';
import { report } from './bridge.ts';
import type { Agent, Harness, Message, Session } from './harness-api.ts';

const MAX_SUMMARY = 120;

function messagesFor({ context, hold, notice }: Decision): Message[] {
  const text = hold || context || notice;
  // A notice's summary is the row that the user sees.
  const shown = notice ? { form: 'notice' as const, summary: notice.slice(0, MAX_SUMMARY) } : {};
  return text
    ? [
        {
          id: randomUUID(),
          role: 'user',
          content: [{ type: 'text', text }],
          source: { kind: 'plugin', plugin: 'omk', ...shown },
        },
      ]
    : [];
}

export function listen(harness: Harness): void {
  const parentOf = new Map<string, string | undefined>();
  const compacted = new WeakSet<Session>();
  const inject = (agent: Agent, decision: Decision): void => {
    for (const message of messagesFor(decision)) agent.inject(message);
  };

  harness.on('agent/session-start', ({ agent }) =>
    inject(agent, report(agent.session, { kind: 'session-start' })),
  );

  harness.on('session/event', (session, { type }) => {
    if (type === 'compaction/end') compacted.add(session);
  });

  harness.on('agent/pre-step', async ({ agent: { session }, messages, step }, next) => {
    const entered = await next();
    if (entered.kind !== 'enter') return entered;
    const text = messages
      .filter(({ source }) => source.kind === 'user')
      .map(({ content }) => contentOf(content))
      .join('\n');
    const added = [
      ...(compacted.delete(session) ? messagesFor(report(session, { kind: 'compacted' })) : []),
      ...(text
        ? messagesFor(
            report(session, { kind: 'prompt', text, loaded: loadedSkills(text), steering: step > 1 }),
          )
        : []),
    ];
    return added.length > 0 ? { ...entered, messages: [...entered.messages, ...added] } : entered;
  });

  harness.on('agent/turn-stopping', ({ agent }) => {
    const { session } = agent;
    const lastMessage = contentOf(
      session.events.findLast(({ type }) => type === 'assistant/message')?.data?.message?.content,
    );
    const hasJobs =
      harness
        .get('jobs')
        ?.list(agent)
        .some(({ status }) => status === 'running') ?? false;
    const decision = report(session, {
      kind: 'stop',
      lastMessage,
      backgroundWork: hasJobs || [...parentOf.values()].includes(session.header.id),
    });
    // The harness has no channel to the user alone, so the model passes a notice on.
    const hold =
      decision.hold ??
      (decision.notice && `[omk] Tell the user this in one line, and do nothing else: ${decision.notice}`);
    for (const message of messagesFor({ ...decision, hold })) agent.steer(message);
  });

  harness.on('tools/result', ({ name, agent }, { value }) => {
    if (name !== 'ask_user_question') return;
    const answers = listOf(recordOf(value).answers)
      .map(recordOf)
      .map(({ selected, custom }) => [...listOf(selected), textOf(custom)].filter(Boolean).join(', '));
    inject(agent, report(agent.session, { kind: 'answer', answers: answers.filter(Boolean) }));
  });

  harness.on(
    'subagent/start',
    ({ id }) => void parentOf.set(id, harness.get('agents')?.get(id)?.session.header.parentSession),
  );
  harness.on('subagent/end', ({ id }) => void parentOf.delete(id));
}
