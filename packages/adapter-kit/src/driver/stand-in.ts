import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { DriverDefinition } from './definition.ts';
import type { Sandbox, StandIn } from './driver.ts';
import { Script } from './model/script.ts';
import { serveModel } from './model/server.ts';
import type { Step, ToolAction } from './steps.ts';

export function translateAction(harness: DriverDefinition, sandbox: Sandbox, action: ToolAction): Step[] {
  const located =
    action.kind === 'write' ? { ...action, path: resolve(sandbox.project, action.path) } : action;
  const steps = harness.translate(located);
  if (!steps) throw new Error(`${harness.id} cannot play this step: ${JSON.stringify(action)}`);
  return steps;
}

export async function standIn(harness: DriverDefinition, sandbox: Sandbox): Promise<StandIn> {
  let first = 0;
  let scriptsBegun = 0;
  const errors: unknown[] = [];
  const script: Script = new Script({
    identify: (request) =>
      harness.identify(request, {
        opening: script.requests.slice(first).find(({ agent }) => agent === 'main'),
      }),
    translate: (action) => translateAction(harness, sandbox, action),
    interrupt: () => {},
  });
  const server = await serveModel(
    harness.wire,
    async (request) => {
      const begunBefore = scriptsBegun;
      await sleep(harness.headlessReplyMs ?? 0);
      // The last request of a harness that was ended must not use up the steps of its successor.
      return begunBefore === scriptsBegun ? script.respond(request) : { silence: true };
    },
    (error) => errors.push(error),
  );
  harness.prepareScripted?.(sandbox, server.url);
  return {
    ...harness.scripted(server.url),
    requests: script.requests,
    errors,
    begin(steps) {
      scriptsBegun++;
      first = script.requests.length;
      script.forgetContext();
      script.begin(steps);
    },
    close: server.close,
  };
}
