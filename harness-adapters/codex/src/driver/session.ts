import type { Json, Launch, Scripted, Session } from '@omk-skills/adapter-kit/driver';
import { BYPASS_HOOK_TRUST, SANDBOXED } from '../headless.ts';
import { appServerArguments, connectAppServer } from './app-server.ts';

function modelSettings(modelUrl: string): string[] {
  const provider = `name="scripted",base_url="${modelUrl}/v1",env_key="SCRIPTED_KEY",wire_api="responses"`;
  return [
    'model_provider="scripted"',
    `model_providers.scripted={${provider},request_max_retries=0,stream_max_retries=0}`,
  ];
}

export const scripted = (modelUrl: string): Scripted => ({
  args: [BYPASS_HOOK_TRUST, ...modelSettings(modelUrl).flatMap((setting) => ['-c', setting])],
  env: { SCRIPTED_KEY: 'dummy' },
});

function shownText(method: string, params: Json): string[] {
  switch (method) {
    case 'item/completed':
      return params.item.type === 'agentMessage' ? [params.item.text] : [];
    case 'hook/completed':
      // A hook's context goes to the model alone.
      return params.run.entries.flatMap(({ kind, text }: Json) => (kind === 'context' ? [] : [text]));
    case 'warning':
      return [params.message];
    case 'error':
      return [params.error.message];
    default:
      return [];
  }
}

/** `codex app-server`, which the TUI also talks to. Unlike `codex exec` it lasts for many turns and compacts. */
export async function launch({
  sandbox,
  options,
  cwd,
  modelUrl,
  resumeId,
  user,
  start,
}: Launch): Promise<Session> {
  const settings = [...modelSettings(modelUrl), ...SANDBOXED];
  const program = start(appServerArguments(sandbox.project, settings), scripted(modelUrl).env);

  let threadId = resumeId;
  let turnId: string | undefined;
  let idle = false;
  const rpc = await connectAppServer(program, (method, params) => {
    if (params?.threadId && params.threadId !== threadId) return;
    shownText(method, params).forEach(user.see);
    if (method === 'turn/started') turnId = params.turn.id;
    if (method === 'turn/completed') idle = true;
  });

  const config = { bypass_hook_trust: options.trustHooks !== false };
  const request = { threadId, cwd, config, model: options.model };
  const { thread } = await rpc.request(resumeId ? 'thread/resume' : 'thread/start', request);
  threadId = thread.id;

  async function runTurn(method: string, params: Json = {}): Promise<void> {
    idle = false;
    turnId = undefined;
    await rpc.request(method, { threadId, ...params });
    await program.until(() => idle);
  }

  return {
    id: thread.id,
    prompt: (text) => runTurn('turn/start', { input: [{ type: 'text', text }] }),
    steer: async (text) =>
      rpc.request('turn/steer', {
        threadId,
        expectedTurnId: await program.until(() => turnId),
        input: [{ type: 'text', text }],
      }),
    compact: () => runTurn('thread/compact/start'),
    interrupt: async () =>
      rpc.request('turn/interrupt', { threadId, turnId: await program.until(() => turnId) }),
  };
}
