import {
  connectRpc,
  type Json,
  type Launch,
  type Scripted,
  type Session,
} from '@omk-skills/adapter-kit/driver';
import { ALLOW_EDITS } from '../headless.ts';

export const scripted = (modelUrl: string, model = 'scripted'): Scripted => ({
  args: [],
  env: {
    COPILOT_OFFLINE: 'true',
    COPILOT_AUTO_UPDATE: 'false',
    COPILOT_MODEL: model,
    COPILOT_PROVIDER_BASE_URL: `${modelUrl}/v1`,
    COPILOT_PROVIDER_API_KEY: 'dummy',
  },
});

/** `copilot --acp`: unlike `copilot -p` it runs slash skills, asks for approvals and lasts for many turns. */
export async function launch({ options, cwd, modelUrl, resumeId, user, start }: Launch): Promise<Session> {
  const program = start(
    ['--acp', ...(options.allowShell === false ? ALLOW_EDITS : ['--allow-all-tools'])],
    scripted(modelUrl, options.model).env,
  );

  // Loading a conversation replays it.
  let isOpen = false;
  const rpc = connectRpc(program, (method, { toolCall, options: choices, update }) => {
    if (isOpen && update?.sessionUpdate === 'agent_message_chunk') user.see(update.content.text);
    if (method !== 'session/request_permission') return undefined;
    user.approve(toolCall.rawInput?.command ?? toolCall.title);
    const { optionId } = choices.find(({ kind }: Json) => kind === 'allow_once');
    return { outcome: { outcome: 'selected', optionId } };
  });

  await rpc.request('initialize', { protocolVersion: 1, clientCapabilities: {} });
  const opened = await rpc.request(resumeId ? 'session/load' : 'session/new', {
    sessionId: resumeId,
    cwd,
    mcpServers: [],
  });
  isOpen = true;
  const sessionId: string = resumeId ?? opened.sessionId;
  const prompt = (text: string): Promise<Json> =>
    rpc.request('session/prompt', { sessionId, prompt: [{ type: 'text', text }] });

  return {
    id: sessionId,
    prompt,
    compact: () => prompt('/compact'),
    interrupt: async () => rpc.notify('session/cancel', { sessionId }),
  };
}
