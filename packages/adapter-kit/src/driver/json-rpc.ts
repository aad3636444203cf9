import type { Json } from './json.ts';
import type { Program } from './program.ts';

export interface RpcPeer {
  request(method: string, params: Json): Promise<Json>;
  notify(method: string, params?: Json): void;
}

/**
 * JSON-RPC over a process's stdio, lenient about the `jsonrpc` field, which some harnesses leave out.
 * `handle` gets the other side's notifications and requests, and returns the result of a request that it knows.
 */
export function connectRpc(program: Program, handle: (method: string, params: Json) => Json): RpcPeer {
  const responses = new Map<number, Json>();
  let lastId = 0;
  const send = (message: Json): void => program.send({ jsonrpc: '2.0', ...message });

  program.onMessage((message) => {
    const { id, method, params } = message;
    if (method === undefined) {
      responses.set(id, message);
      return;
    }
    const result = handle(method, params);
    if (id === undefined) return;
    send(
      result === undefined ? { id, error: { code: -32601, message: 'Method not found' } } : { id, result },
    );
  });

  return {
    notify: (method, params) => send({ method, params }),
    async request(method, params) {
      const id = ++lastId;
      send({ id, method, params });
      const { result, error } = await program.until(() => responses.get(id));
      responses.delete(id);
      if (error) throw new Error(`${method} failed: ${error.message}`);
      return result;
    },
  };
}
