import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import type { WireRequest } from './request.ts';
import type { Reply, Wire } from './wire.ts';

/** A reply, the provider's refusal, or silence until the harness hangs up. */
export type Outcome = Reply | { refusal: string } | { silence: true };

export interface ModelServer {
  url: string;
  close(): void;
}

function refuse(response: ServerResponse, status: number, message: string): void {
  response.writeHead(status, { 'content-type': 'application/json' });
  response.end(JSON.stringify({ type: 'error', error: { type: 'invalid_request_error', message } }));
}

/** Serves one model API on a free loopback port. */
export async function serveModel(
  wire: Wire,
  respond: (request: WireRequest) => Promise<Outcome>,
  onError: (error: unknown) => void,
): Promise<ModelServer> {
  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = request.url?.split('?')[0] ?? '';
    if (request.method !== 'POST' || !path.endsWith(wire.endpoint)) {
      return refuse(response, 404, `The scripted model serves only POST ${wire.endpoint}.`);
    }
    const body = await json(request);
    const { headers } = request;
    const outcome = await respond({ headers, body, passages: wire.passages(body), tools: wire.tools(body) });
    // After a 400, a harness may turn features off and try again.
    if ('refusal' in outcome) return refuse(response, 402, outcome.refusal);
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    if ('silence' in outcome) return response.flushHeaders();
    response.end(wire.stream(outcome, randomBytes(8).toString('hex')));
  }

  const server = createServer((request, response) => {
    handle(request, response).catch((error: unknown) => {
      // A harness that hangs up halfway through a request is no fault of the script.
      if (request.complete) onError(error);
      refuse(response, 400, 'The script failed.');
    });
  });
  // Closing an idle connection races with the harness's next request on it.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
