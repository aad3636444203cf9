import type { Answer, Json, Launch, Scripted, Session } from '@omk-skills/adapter-kit/driver';
import { connectWebApi } from './web-api.ts';

export const scripted = (modelUrl: string): Scripted => ({
  args: [],
  env: {
    DEEPSEEK_API_KEY: 'dummy',
    DEEPSEEK_BASE_URL: modelUrl,
    DEEPSEEK_SEARCH_BASE_URL: modelUrl,
    DSH_TELEMETRY_DISABLED: '1',
  },
});

function answerResult({ sessionId, questions }: Json, answer: Answer): Json {
  if ('dismiss' in answer) {
    return { ok: false, error: { code: 'cancelled', message: 'The user closed the question.', details: {} } };
  }
  const choice = 'choose' in answer ? { selected: [answer.choose] } : { selected: [], custom: answer.type };
  return { ok: true, value: { sessionId, answer: { answers: [{ id: questions[0].id, ...choice }] } } };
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

/** `dsh web`: the headless profile has one turn, no resume and no ask tool. */
export async function launch({ options, cwd, modelUrl, resumeId, user, start }: Launch): Promise<Session> {
  const program = start(['web', '--no-open', '--port', '0'], scripted(modelUrl).env);
  const api = await connectWebApi(program);
  const sessionId: string = resumeId ?? (await api.call('session.create', { cwd })).sessionId;
  if (options.model) {
    const { current } = await api.call('session.models', { sessionId });
    await api.call('session.selectModel', { sessionId, provider: current.provider, model: options.model });
  }

  let turnOpen = false;
  let jobs: Json[] = [];
  await api.listen(async (frame, rpcId) => {
    if (frame.type === 'question/requested') await api.respond(rpcId, answerResult(frame, user.answer()));
    if (frame.type === 'approval/requested') {
      user.approve(`${frame.toolName} ${frame.reason ?? ''}`.trim());
      const value = { sessionId: frame.sessionId, approvalId: frame.approvalId, outcome: 'allowed-once' };
      await api.respond(rpcId, { ok: true, value });
    }
    if (frame.sessionId !== sessionId) return;
    if (frame.type === 'session/jobs') jobs = frame.jobs;
    if (frame.type !== 'session/event') return;
    shownText(frame.event).forEach(user.see);
    if (frame.event.type === 'turn/start') turnOpen = true;
    if (frame.event.type === 'turn/end') turnOpen = false;
  });

  async function isIdle(): Promise<boolean> {
    // The end of a background job or subagent starts another turn.
    if (turnOpen || jobs.some(({ status }) => status === 'running' || status === 'stopping')) return false;
    const { items } = await api.call('session.list', {});
    return !turnOpen && items.every(({ running }: Json) => !running);
  }

  return {
    id: sessionId,
    async prompt(text) {
      turnOpen = true;
      await api.call('session.prompt', { sessionId, mode: 'queue', content: [{ type: 'text', text }] });
      await program.until(isIdle);
    },
    steer: (text) =>
      api.call('session.prompt', { sessionId, mode: 'steer', content: [{ type: 'text', text }] }),
    async compact() {
      const args = { agentId: sessionId, line: '/compact', images: [] };
      const { result } = await api.call('commands/execute', { args });
      if (result.kind !== 'success') throw new Error(`/compact failed: ${result.text}`);
      user.see(result.text);
    },
    interrupt: () => api.call('session.cancel', { sessionId }),
  };
}
