import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import type { Json, Program } from '@omk-skills/adapter-kit/driver';

export interface ServerApi {
  get(path: string): Promise<Json>;
  post(path: string, body?: Json): Promise<Json>;
  listen(listener: (event: Json) => Promise<void>): Promise<void>;
}

/** The API that the terminal interface uses, at the address that `opencode serve` prints. */
export async function connectServer(program: Program): Promise<ServerApi> {
  let printed: string | undefined;
  program.onLine((line) => {
    printed ??= /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
  });
  const url = await program.until(() => printed);

  async function send(path: string, request?: RequestInit): Promise<Response> {
    // An idle connection may have been closed while this process was busy.
    const headers = { 'content-type': 'application/json', connection: 'close' };
    const response = await fetch(url + path, { ...request, headers });
    if (!response.ok) throw new Error(`${path} failed: ${response.status} ${await response.text()}`);
    return response;
  }

  return {
    get: async (path) => (await send(path)).json(),
    async post(path, body = {}) {
      const text = await (await send(path, { method: 'POST', body: JSON.stringify(body) })).text();
      return text && JSON.parse(text);
    },
    async listen(listener) {
      const { body } = await send('/event');
      createInterface({ input: Readable.from(body ?? []) })
        .on('line', (line) => {
          if (line.startsWith('data:'))
            listener(JSON.parse(line.slice(5))).catch((error) => program.fail(error));
        })
        .on('error', (error) => program.fail(error));
    },
  };
}
