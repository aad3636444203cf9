import type { Json, Launch, Scripted, Session } from '@omk-skills/adapter-kit/driver';
import { connectServer } from './server-api.ts';

const PROVIDER = 'scripted';
const MODEL = 'scripted';

export function scripted(modelUrl: string, model = MODEL): Scripted {
  const provider = {
    npm: '@ai-sdk/openai-compatible',
    options: { baseURL: `${modelUrl}/v1`, apiKey: 'dummy' },
    models: { [model]: { limit: { context: 200_000, output: 8000 } } },
  };
  const config = {
    model: `${PROVIDER}/${model}`,
    enabled_providers: [PROVIDER],
    provider: { [PROVIDER]: provider },
  };
  return {
    args: [],
    env: {
      OPENCODE_CONFIG_CONTENT: JSON.stringify(config),
      OPENCODE_DISABLE_MODELS_FETCH: '1',
      OPENCODE_DISABLE_AUTOUPDATE: '1',
      OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
      // Before it loads any plugin it installs a package from npm, and waits a minute for a registry that is down.
      npm_config_offline: 'true',
    },
  };
}

function shownText({ type, properties: { part, error, message, sessionID } }: Json, id: string): string[] {
  if (type === 'tui.toast.show') return [message];
  if (type === 'session.error' && sessionID === id) return [error.data?.message ?? error.name];
  // Only the model's text has a time.
  return type === 'message.part.updated' && part.sessionID === id && part.type === 'text' && part.time?.end
    ? [part.text]
    : [];
}

/** `opencode serve`: `opencode run` has one turn and no ask tool. */
export async function launch({ options, modelUrl, resumeId, user, start }: Launch): Promise<Session> {
  const { model = MODEL, allowShell = true } = options;
  const asks: Record<string, string> = allowShell ? {} : { OPENCODE_PERMISSION: '{"bash":"ask"}' };
  const program = start(['serve', '--hostname', '127.0.0.1', '--port', '0'], {
    ...scripted(modelUrl, model).env,
    ...asks,
  });
  const api = await connectServer(program);
  const id: string = resumeId ?? (await api.post('/session')).id;
  const commands: string[] = (await api.get('/command')).map(({ name }: Json) => name);

  let wasIdle = false;
  await api.listen(async (event) => {
    const { type, properties } = event;
    shownText(event, id).forEach(user.see);
    if (type === 'session.status' && properties.sessionID === id) wasIdle = properties.status.type === 'idle';
    if (type === 'permission.asked') {
      user.approve(`${properties.permission} ${properties.patterns.join(' ')}`);
      await api.post(`/permission/${properties.id}/reply`, { reply: 'once' });
    }
    if (type === 'question.asked') {
      const answer = user.answer();
      if ('dismiss' in answer) await api.post(`/question/${properties.id}/reject`);
      else
        await api.post(`/question/${properties.id}/reply`, {
          answers: [['choose' in answer ? answer.choose : answer.type]],
        });
    }
  });

  /** The request is answered when the turn is over, but its last events may still be on their way. */
  async function turn(action: string, body: Json): Promise<void> {
    wasIdle = false;
    await api.post(`/session/${id}/${action}`, body);
    await program.until(() => wasIdle);
  }
  const message = (text: string): Json => ({ parts: [{ type: 'text', text }] });

  return {
    id,
    prompt(text) {
      const [, command = '', args] = /^\/(\S+) ?(.*)/s.exec(text) ?? [];
      return commands.includes(command)
        ? turn('command', { command, arguments: args })
        : turn('message', message(text));
    },
    steer: (text) => api.post(`/session/${id}/message`, { ...message(text), noReply: true }),
    compact: () => turn('summarize', { providerID: PROVIDER, modelID: model }),
    interrupt: () => api.post(`/session/${id}/abort`),
  };
}
