import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { asRecord } from '@omk-skills/adapter-kit/basics';
import type { RoleFile } from '../capabilities.ts';
import { isSubagent } from './bridge.ts';
import type { Agent, Child, Harness } from './harness-api.ts';
import { safely, safelyOn } from './safely.ts';

const RETRY_MS = 250;
/** In code mode every other tool is called through this one. */
const TRANSPORT = 'run_code';

export interface Task {
  parent: Agent;
  signal: AbortSignal;
  prompt: { type: 'text'; text: string }[];
}

export type RunSubagent = (role: RoleFile, task: Task) => Child['result'];

const onModel = (model: string | undefined): object => (model ? { agentOptions: { model } } : {});

/** Runs roles to their end. Later versions take no persona and no tool filter, so a child gets its role as it is created. */
export function subagentRunner(harness: Harness): RunSubagent {
  const children = new Map<string | undefined, { role: RoleFile; hasRole: boolean }>();

  safelyOn(harness, 'agent/created', ({ agent }) => {
    const child = children.get(agent.session.header.id);
    if (!child) return;
    const { persona, tools } = child.role;
    // This only hides the other tools. Calls to them are refused below.
    if (tools) safely(() => agent.ctx.tools.restrict({ allow: tools }));
    const systemPrompt = agent.ctx.get('systemPrompt');
    systemPrompt?.section({ name: 'omk:role', order: 1, text: persona });
    child.hasRole = systemPrompt !== undefined;
  });

  harness.on('tools/pre-execute', (call, next) => {
    const role = safely(() => children.get(call.agent?.session.header.id)?.role);
    if (!role?.tools || [...role.tools, TRANSPORT].includes(call.name)) return next();
    return {
      kind: 'deny',
      reason: `The ${role.name} role may use only these tools: ${role.tools.join(', ')}.`,
    };
  });

  return async (role, task) => {
    if (typeof harness.subagents.startActivation !== 'function')
      throw new Error('This version of DeepSeek Harness cannot run a role. Run `omk-skills doctor`.');
    const { parent, prompt, signal } = task;
    const childId = randomUUID();
    const entry = { role, hasRole: false };
    children.set(childId, entry);
    try {
      // Until 0.2.1-rc.2 these go in `request`, and then beside it. Nothing tells the two apart.
      const options = {
        provider: 'spawn',
        label: role.name,
        delivery: 'caller',
        childId,
        ...task,
        ...onModel(role.model),
        request: { parent, prompt, ...onModel(role.model) },
      };
      const child = await whenThereIsRoom(() => harness.subagents.startActivation(options), task);
      // Once the child has started, the signal no longer stops it.
      const cancel = (): void =>
        void Promise.resolve()
          .then(() => child.dispose())
          .catch(() => {});
      signal.addEventListener('abort', cancel);
      try {
        signal.throwIfAborted();
        const result = child.childId === childId ? await child.result : undefined;
        if (result && entry.hasRole) return result;
        throw new Error(
          `DeepSeek Harness did not give its subagent the ${role.name} role. Run \`omk-skills doctor\`.`,
        );
      } finally {
        signal.removeEventListener('abort', cancel);
        await child.dispose();
      }
    } finally {
      children.delete(childId);
    }
  };
}

/** The harness refuses a child past its limit, and queues none. A subagent must not wait: it holds a place itself. */
async function whenThereIsRoom<Started>(
  start: () => Promise<Started>,
  { parent, signal }: Task,
): Promise<Started> {
  for (;;) {
    try {
      return await start();
    } catch (error) {
      if (asRecord(error).code !== 'ACTIVATION_LIMIT_REACHED' || isSubagent(parent.session)) throw error;
      await sleep(RETRY_MS, undefined, { signal });
    }
  }
}
