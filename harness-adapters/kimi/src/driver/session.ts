import {
  connectRpc,
  type Json,
  type Launch,
  type Scripted,
  type Session,
  type User,
} from '@omk-skills/adapter-kit/driver';
import { hasRunningHook, hooksFinished } from './running-hooks.ts';
import { readTranscript, recordsUntilIdle, shownText } from './transcript.ts';

const COMPACTION_END = /^Compaction (completed|cancelled)|^\/compact failed/;

export const scripted = (modelUrl: string, model = 'scripted'): Scripted => ({
  args: [],
  env: {
    KIMI_MODEL_NAME: model,
    KIMI_MODEL_API_KEY: 'dummy',
    KIMI_MODEL_BASE_URL: `${modelUrl}/v1`,
    KIMI_DISABLE_TELEMETRY: '1',
    KIMI_CODE_NO_AUTO_UPDATE: '1',
  },
});

/** Questions and approvals both arrive as a choice among options. */
function decide({ toolCall, options }: Json, user: User): Json {
  let option: Json;
  if (toolCall.title === 'AskUserQuestion') {
    const answer = user.answer();
    option = options.find(({ name }: Json) => 'choose' in answer && name === answer.choose);
  } else {
    const details = (toolCall.content ?? []).flatMap((part: Json) => part.content?.text ?? []);
    user.approve([toolCall.title, ...details].join(' '));
    option = options.find(({ kind }: Json) => kind === 'allow_once');
  }
  return { outcome: option ? { outcome: 'selected', optionId: option.optionId } : { outcome: 'cancelled' } };
}

/** `kimi acp`: unlike `kimi -p` it runs slash skills, asks questions and lasts for many turns. */
export async function launch({
  sandbox,
  options,
  cwd,
  modelUrl,
  resumeId,
  user,
  start,
}: Launch): Promise<Session> {
  const program = start(['acp'], scripted(modelUrl, options.model).env);

  let chunks: string[] = [];
  let firstTurn: Promise<Json>;
  const rpc = connectRpc(program, (method, params) => {
    if (method === 'session/request_permission') return decide(params, user);
    if (params.update?.sessionUpdate === 'agent_message_chunk') chunks.push(params.update.content.text);
  });

  await rpc.request('initialize', { protocolVersion: 1, clientCapabilities: {} });
  const opened = await rpc.request(resumeId ? 'session/resume' : 'session/new', {
    sessionId: resumeId,
    cwd,
    mcpServers: [],
  });
  const sessionId: string = resumeId ?? opened.sessionId;
  await rpc.request('session/set_mode', {
    sessionId,
    modeId: options.allowShell === false ? 'default' : 'yolo',
  });
  const transcript = (): Json[] => readTranscript(sandbox.home, sessionId);

  function send(text: string): Promise<Json> {
    chunks = [];
    return rpc.request('session/prompt', { sessionId, prompt: [{ type: 'text', text }] });
  }

  return {
    id: sessionId,
    async prompt(text) {
      const before = transcript().length;
      firstTurn = send(text);
      // A turn that fails is in the transcript too, with its error.
      await firstTurn.catch((error) => user.see(error.message));
      const isHookRunning = (): boolean => hasRunningHook(program, sandbox.home);
      const shown = (await recordsUntilIdle(program, transcript, before, isHookRunning)).flatMap(shownText);
      // The reply to a built-in or unknown command is not in the transcript.
      (shown.length > 0 ? shown : chunks).forEach(user.see);
    },
    async compact() {
      await send('/compact');
      user.see(await program.until(() => chunks.find((text) => COMPACTION_END.test(text))));
    },
    async steer(text) {
      const { outcome } = await rpc.request('_session/steering', {
        sessionId,
        prompt: [{ type: 'text', text }],
      });
      if (outcome !== 'injected')
        throw new Error('ACP cannot steer a turn that a goal began. Steer an earlier step.');
      await hooksFinished(program, sandbox.home);
    },
    settle: () => hooksFinished(program, sandbox.home),
    async interrupt() {
      rpc.notify('session/cancel', { sessionId });
      if ((await firstTurn).stopReason === 'cancelled') return;
      throw new Error('ACP cannot interrupt a turn that a goal began. Interrupt an earlier step.');
    },
  };
}
