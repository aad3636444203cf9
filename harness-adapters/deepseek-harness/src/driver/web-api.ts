import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { Json, Program } from '@omk-skills/adapter-kit/driver';
import WebSocket from 'ws';

export interface WebApi {
  call(method: string, args: Json): Promise<Json>;
  /** Opens a stream, and returns once its first item, which holds the state so far, has been handled. */
  follow(endpoint: string, args: Json, listener: (item: Json) => unknown): Promise<unknown>;
  /** Only that first item. */
  peek(endpoint: string, args: Json): Promise<Json>;
}

/** The API that the browser uses, at the address that `dsh web` prints. */
export async function connectWebApi(program: Program): Promise<WebApi> {
  let printed: string | undefined;
  program.onLine((line) => {
    printed ??= /http:\/\/127\.0\.0\.1:\S+/.exec(line)?.[0];
  });
  const address = new URL(await program.until(() => printed));
  // The address holds a token, for which a browser gets its cookie.
  const greeting = await fetch(address, { redirect: 'manual' });
  const [cookie = ''] = greeting.headers.get('set-cookie')?.split(';') ?? [];

  const listeners = new Map<string, (item: Json) => Promise<void>>();
  const socket = new WebSocket(`ws://${address.host}/api/remote.mux`, { headers: { cookie } });
  socket.on('error', (error) => program.fail(error));
  socket.on('message', (data) => {
    const { type, streamId, value, error } = JSON.parse(String(data));
    if (type === 'error') program.fail(new Error(`A stream of dsh failed: ${error.message}`));
    if (type === 'item')
      listeners
        .get(streamId)?.(value)
        .catch((thrown) => program.fail(thrown));
  });
  await once(socket, 'open');

  async function open(endpoint: string, args: Json, listener: (item: Json) => unknown): Promise<string> {
    const streamId = randomUUID();
    let hasBegun = false;
    listeners.set(streamId, async (item) => {
      await listener(item);
      hasBegun = true;
    });
    socket.send(JSON.stringify({ type: 'open', streamId, endpoint, payload: { args } }));
    await program.until(() => hasBegun);
    return streamId;
  }

  return {
    async call(method, args) {
      const response = await fetch(`${address.origin}/api/${method}`, {
        method: 'POST',
        // An idle connection may have been closed while this process was busy.
        headers: { 'content-type': 'application/json', connection: 'close', cookie },
        body: JSON.stringify({ type: 'client-request', rpcId: randomUUID(), method, payload: { args } }),
      });
      if (!response.ok) throw new Error(`${method} failed: ${response.status} ${await response.text()}`);
      const { result }: Json = await response.json();
      if (!result.ok) throw new Error(`${method} failed: ${result.error.message}`);
      return result.value;
    },
    follow: open,
    async peek(endpoint, args) {
      const items: Json[] = [];
      const streamId = await open(endpoint, args, (item) => items.push(item));
      socket.send(JSON.stringify({ type: 'cancel', streamId }));
      return items[0];
    },
  };
}
