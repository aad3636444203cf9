import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { asRecord } from '@omk-skills/text';
import type { ProviderError } from '../steps.ts';
import type { WireRequest } from './request.ts';
import type { Reply, Wire } from './wire.ts';

/** A reply, the provider's refusal, or silence until the harness hangs up. */
export type Outcome = Reply | { refusal: string; how?: ProviderError } | { silence: true };

export interface ModelServer {
  url: string;
  close(): void;
}

function refuse(
  response: ServerResponse,
  status: number,
  message: string,
  type = 'invalid_request_error',
): void {
  // Clients that honour these headers then spend no time on trying again.
  const hurry = { 'x-should-retry': 'false', 'retry-after-ms': '1' };
  response.writeHead(status, { 'content-type': 'application/json', ...hurry });
  response.end(JSON.stringify({ type: 'error', error: { type, message } }));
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
    if ('refusal' in outcome && outcome.how?.status !== 200)
      return refuse(response, outcome.how?.status ?? 402, outcome.refusal, outcome.how?.type);
    // A harness may answer a broken stream by asking again without one.
    if ('refusal' in outcome && !asRecord(body).stream)
      return refuse(response, 529, outcome.refusal, outcome.how?.type);
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    if ('refusal' in outcome)
      return void response.end(wire.streamError({ type: outcome.how?.type, message: outcome.refusal }));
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
