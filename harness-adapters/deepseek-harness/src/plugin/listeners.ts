import { type EventBody, readContentText } from '@omk-skills/adapter-kit';
import { asList, asRecord, asText } from '@omk-skills/adapter-kit/basics';
import { loadedSkills } from '../dialect.ts';
import { report } from './bridge.ts';
import type { Agent, Harness, Job, Message, Session } from './harness-api.ts';
import { buildMessages } from './messages.ts';
import { safely, safelyOn } from './safely.ts';

export function listen(harness: Harness): void {
  for (const part of [listenForInput, listenForStops]) safely(() => part(harness));
}

/** Starts, prompts, compactions and the user's answers. */
function listenForInput(harness: Harness): void {
  const compacted = new WeakSet<Session>();
  const answerTo = (session: Session, body: EventBody): Message[] =>
    buildMessages(report(harness, session, body));
  const inject = (agent: Agent, body: EventBody): void => {
    for (const message of answerTo(agent.session, body)) agent.inject(message);
  };

  safelyOn(harness, 'agent/created', ({ agent, source }) => {
    if (source === 'compact') compacted.add(agent.session);
    else inject(agent, { kind: 'session-start' });
  });

  safelyOn(harness, 'session/event', (session, { type }) => {
    if (type === 'compaction/end') compacted.add(session);
  });

  harness.on('agent/pre-step', async (event, next) => {
    const entered = await next();
    const withOurs = (): typeof entered => {
      if (entered.kind !== 'enter') return entered;
      const { session } = event.agent;
      const text = event.messages
        .filter(({ source }) => source.kind === 'user')
        .map(({ content }) => readContentText(content))
        .join('\n');
      const added = [
        ...(compacted.delete(session) ? answerTo(session, { kind: 'compacted' }) : []),
        ...(text
          ? answerTo(session, { kind: 'prompt', text, loaded: loadedSkills(text), steering: event.step > 1 })
          : []),
      ];
      return added.length > 0 ? { ...entered, messages: [...entered.messages, ...added] } : entered;
    };
    return safely(withOurs) ?? entered;
  });

  safelyOn(harness, 'tools/result', ({ name, agent }, { value }) => {
    if (name !== 'ask_user_question' || !agent) return;
    const answers = asList(asRecord(value).answers)
      .map(asRecord)
      .map(({ selected, custom }) => [...asList(selected), asText(custom)].filter(Boolean).join(', '));
    inject(agent, { kind: 'answer', answers: answers.filter(Boolean) });
  });
}

function listenForStops(harness: Harness): void {
  const lastReplies = new WeakMap<Session, string>();
  const parentOf = new Map<string, string | undefined>();

  safelyOn(harness, 'session/event', (session, { type, data }) => {
    if (type === 'assistant/message') lastReplies.set(session, readContentText(data?.message?.content));
    if (type === 'turn/end' && data?.reason?.kind !== 'completed')
      report(harness, session, { kind: 'interrupted' });
  });
  safelyOn(harness, 'subagent/start', ({ id }) => {
    parentOf.set(id, harness.get('agents')?.get(id)?.session.header.parentSession);
  });
  safelyOn(harness, 'subagent/end', ({ id }) => void parentOf.delete(id));

  safelyOn(harness, 'agent/turn-stopping', ({ agent }) => {
    const { session } = agent;
    const plan = safely(() => harness.get('planMode')?.get(agent));
    const decision = report(harness, session, {
      kind: 'stop',
      lastMessage: lastReplies.get(session) ?? '',
      backgroundWork: [...parentOf.values()].includes(session.header.id),
      planMode: plan?.pending ?? plan?.active,
      jobs: listRunningJobs(harness, session).map(({ label = '' }) => label),
    });
    // The harness has no channel to the user alone, so the model passes a notice on.
    const hold =
      decision.hold ??
      (decision.notice && `[omk] Tell the user this in one line, and do nothing else: ${decision.notice}`);
    for (const message of buildMessages({ ...decision, hold })) agent.steer(message);
  });
}

function listRunningJobs(harness: Harness, { header }: Session): Job[] {
  const jobs = safely(() => harness.get('jobs')?.list(header.id)) ?? [];
  return jobs.filter(({ status }) => status === 'running');
}
