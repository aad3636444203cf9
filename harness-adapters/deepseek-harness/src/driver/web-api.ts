import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { Json, Program } from '@omk-skills/adapter-kit/driver';
import WebSocket from 'ws';

export interface WebApi {
  call(method: string, payload: Json): Promise<Json>;
  /** Answers a question or an approval that arrived as an event. */
  respond(rpcId: string, result: Json): Promise<void>;
  listen(listener: (frame: Json, rpcId: string) => Promise<void>): Promise<void>;
}

/** The API that the browser uses, at the address that `dsh web` prints. */
export async function connectWebApi(program: Program): Promise<WebApi> {
  let printed: string | undefined;
  program.onLine((line) => {
    printed ??= /http:\/\/(127\.0\.0\.1:\d+)/.exec(line)?.[1];
  });
  const host = await program.until(() => printed);

  async function post(path: string, body: Json): Promise<Json> {
    const response = await fetch(`http://${host}/api/${path}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${path} failed: ${response.status} ${await response.text()}`);
    return response.json();
  }

  return {
    async call(method, payload) {
      const { result } = await post(method, { type: 'client-request', rpcId: randomUUID(), method, payload });
      if (!result.ok) throw new Error(`${method} failed: ${result.error.message}`);
      return result.value;
    },
    async respond(rpcId, result) {
      const { accepted, reason } = await post('respond', { type: 'client-response', rpcId, result });
      if (!accepted) throw new Error(`dsh refused the answer ${JSON.stringify(result)}: ${reason}`);
    },
    async listen(listener) {
      const socket = new WebSocket(`ws://${host}/api/events.mux`);
      socket.on('error', (error) => program.fail(error));
      socket.on('message', (data) => {
        const { payload, rpcId } = JSON.parse(String(data));
        listener(payload, rpcId).catch((error) => program.fail(error));
      });
      await once(socket, 'open');
    },
  };
}
