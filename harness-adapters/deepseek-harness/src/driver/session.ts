import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Answer, Json, Launch, Scripted, Session, User } from '@omk-skills/adapter-kit/driver';
import { connectWebApi, type WebApi } from './web-api.ts';

export const scripted = (modelUrl: string): Scripted => ({
  args: [],
  env: {
    DEEPSEEK_API_KEY: 'dummy',
    DEEPSEEK_BASE_URL: modelUrl,
    DEEPSEEK_SEARCH_BASE_URL: modelUrl,
    DSH_TELEMETRY_DISABLED: '1',
  },
});

/** By default it hangs up on a client that is busy for a few seconds, as one that waits for a command is. */
const PATIENT_SERVER = [{ id: 'typert-gateway', config: { websocketHeartbeatIntervalMs: 3_600_000 } }];

function formatAnswer({ questions }: Json, answer: Answer): Json {
  if ('dismiss' in answer) {
    const error = {
      name: 'UserQuestionError',
      code: 'ASK_CANCELLED',
      message: 'The user closed the question.',
    };
    return { kind: 'rejected', error };
  }
  const choice = 'choose' in answer ? { selected: [answer.choose] } : { selected: [], custom: answer.type };
  return { kind: 'result', value: { answers: [{ id: questions[0].id, ...choice }] } };
}

/** Answers the model's questions, and approves each call that needs it. */
function answerRequests(api: WebApi, user: User): Promise<unknown> {
  let clientId: string;
  return api.follow('$events', {}, async (item) => {
    if (item.type === 'ready') clientId = item.clientId;
    if (item.type !== 'waterfall') return;
    const { event, eventId, request } = item;
    const isApproval = event === 'approval/request';
    if (isApproval) user.approve(`${request.toolName} ${request.reason ?? ''}`.trim());
    const outcome = isApproval
      ? { kind: 'result', value: 'allowed-once' }
      : formatAnswer(request, user.answer());
    await api.call('$events/result', { clientId, eventId, outcome });
  });
}

function shownText({ type, data }: Json): string[] {
  switch (type) {
    case 'assistant/message':
      return data.message.content.flatMap((block: Json) => (block.type === 'text' ? block.text : []));
    case 'user/message':
      return data.source.form === 'notice' ? [data.source.summary] : [];
    case 'turn/end':
      return data.reason.error ? [data.reason.error.message] : [];
    default:
      return [];
  }
}

/** `dsh web`: the headless profile has one turn and no ask tool. */
export async function launch({
  sandbox,
  options,
  cwd,
  modelUrl,
  resumeId,
  user,
  start,
}: Launch): Promise<Session> {
  const patch = join(sandbox.env.TMPDIR ?? sandbox.home, 'driver.patch.yml');
  writeFileSync(patch, JSON.stringify(PATIENT_SERVER));
  const program = start(['web', '--patch', patch, '--no-open', '--port', '0'], scripted(modelUrl).env);
  const api = await connectWebApi(program);
  const sessionId: string = resumeId ?? (await api.call('session/create', { request: { cwd } })).sessionId;
  const callSession = (method: string, request: Json = {}): Promise<Json> =>
    api.call(`session/${method}`, { request: { sessionId, ...request } });
  const send = (mode: string, text: string): Promise<void> =>
    callSession('prompt', { requestId: randomUUID(), mode, content: [{ type: 'text', text }] });
  if (options.model)
    await callSession('selectModel', { provider: 'deepseek-official', model: options.model });

  let turnOpen = false;
  await answerRequests(api, user);
  await api.follow(
    'session/follow',
    { request: { address: { kind: 'session', sessionId } } },
    ({ event }) => {
      if (!event) return;
      shownText(event).forEach(user.see);
      if (event.type === 'turn/start') turnOpen = true;
      if (event.type === 'turn/end') turnOpen = false;
    },
  );

  async function isIdle(): Promise<boolean> {
    if (turnOpen) return false;
    // The end of a background job starts another turn.
    const { jobs } = await api.peek('job/list', { request: { sessionId } });
    if (jobs.some(({ status }: Json) => status === 'running' || status === 'stopping')) return false;
    const { items } = await api.call('session/list', { _request: {} });
    return !turnOpen && items.every(({ running }: Json) => !running);
  }

  return {
    id: sessionId,
    async prompt(text) {
      turnOpen = true;
      await send('queue', text);
      await program.until(isIdle);
    },
    steer: (text) => send('steer', text),
    async compact() {
      const args = { agentId: sessionId, line: '/compact', submittedAttachments: [] };
      const { result } = await api.call('commands/execute', args);
      if (result.kind !== 'success') throw new Error(`/compact failed: ${result.text}`);
      user.see(result.text);
    },
    interrupt: () => callSession('cancel'),
  };
}
