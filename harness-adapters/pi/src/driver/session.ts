import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readContentText } from '@omk-skills/adapter-kit';
import type {
  Answer,
  ConversationOptions,
  Json,
  Launch,
  Sandbox,
  Scripted,
  Session,
} from '@omk-skills/adapter-kit/driver';

const PROVIDER = 'scripted';
const MODEL = 'scripted';

function configure({ home, env }: Sandbox, name: string, edit: (present: object) => object): void {
  const folder = env.PI_CODING_AGENT_DIR ?? join(home, '.pi', 'agent');
  const file = join(folder, name);
  mkdirSync(folder, { recursive: true });
  const present = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
  writeFileSync(file, JSON.stringify(edit(present)));
}

export function prepareScripted(sandbox: Sandbox, modelUrl: string): void {
  const models = [{ id: MODEL }];
  const provider = { baseUrl: `${modelUrl}/v1`, api: 'openai-completions', apiKey: '$SCRIPTED_KEY', models };
  configure(sandbox, 'models.json', () => ({ providers: { [PROVIDER]: provider } }));
  // By default, a short conversation has nothing old enough to compact.
  const defaults = { compaction: { keepRecentTokens: 1 }, retry: { enabled: false } };
  configure(sandbox, 'settings.json', (present) => ({ ...defaults, ...present }));
}

/** pi takes any model's name after that of a provider which it knows. */
export const scripted = ({ model = MODEL, trustHooks = true }: ConversationOptions = {}): Scripted => ({
  args: ['--model', `${PROVIDER}/${model}`, ...(trustHooks ? ['--approve'] : [])],
  env: { PI_OFFLINE: '1', SCRIPTED_KEY: 'dummy' },
});

/** To type an answer, the user picks the last option and is then asked for the text. */
function replyTo({ method, options }: Json, answer: Answer): Json {
  if ('dismiss' in answer) return { cancelled: true };
  if ('choose' in answer) return { value: answer.choose };
  return { value: method === 'select' ? options.at(-1) : answer.type };
}

/** `pi --mode rpc`, which has dialogs and steering as the terminal interface does. */
export async function launch({
  sandbox,
  options,
  modelUrl,
  resumeId,
  user,
  start,
}: Launch): Promise<Session> {
  prepareScripted(sandbox, modelUrl);
  const { args, env } = scripted(options);
  const program = start(['--mode', 'rpc', ...args, ...(resumeId ? ['--session', resumeId] : [])], env);
  const responses = new Map<string, Json>();
  let lastId = 0;
  let isBusy = false;

  program.onMessage((event) => {
    const { type, id, method, message } = event;
    if (type === 'response') responses.set(id, event);
    if (type === 'agent_settled') isBusy = false;
    if (type === 'extension_error') user.see(event.error);
    if (type === 'message_end' && message.role === 'assistant')
      user.see(message.errorMessage ?? readContentText(message.content));
    if (type !== 'extension_ui_request') return;
    if (method === 'notify') user.see(message);
    if (method === 'select' || method === 'input')
      program.send({ type: 'extension_ui_response', id, ...replyTo(event, user.answer()) });
  });

  async function call(type: string, fields: Json = {}): Promise<Json> {
    const id = String(++lastId);
    program.send({ id, type, ...fields });
    const { success, error, data } = await program.until(() => responses.get(id));
    if (!success) throw new Error(`${type} failed: ${error}`);
    return data;
  }

  return {
    id: (await call('get_state')).sessionId,
    async prompt(message) {
      isBusy = true;
      const { disposition } = await call('prompt', { message });
      if (disposition !== 'handled') await program.until(() => !isBusy);
    },
    steer: (message) => call('prompt', { message, streamingBehavior: 'steer' }),
    compact: () => call('compact'),
    interrupt: () => call('abort'),
  };
}
