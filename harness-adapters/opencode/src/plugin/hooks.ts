import { asList } from '@omk-skills/adapter-kit/basics';
import { SESSION_VARIABLE } from '../dialect.ts';
import { type Bundles, bridge } from './bundles.ts';
import { configure } from './config.ts';
import type { Conversations } from './conversations.ts';
import { onEvent } from './events.ts';
import type { Hooks, ToolResult } from './harness-api.ts';
import { listInstructions } from './pack-code.ts';
import { onCommand, onMessage, onRequest } from './prompts.ts';
import { withOurListing, withOurSkill } from './skills.ts';

export function listHooks(all: Conversations, bundles: Bundles): Hooks {
  return guarded({
    config: (config) => configure(config, bundles),
    event: ({ event }) => onEvent(all, event),
    'chat.message': async ({ sessionID }, { message, parts }) =>
      onMessage(all, await all.open(sessionID), message, parts),
    'command.execute.before': async ({ sessionID, command, arguments: args }, { parts }) =>
      onCommand(await all.open(sessionID), command, args, parts),
    'tool.execute.after': ({ tool, sessionID }, result) => {
      if (tool === 'skill') withOurSkill(result, bundles.skills());
      if (tool === 'question') onAnswer(all, sessionID, result);
    },
    'shell.env': ({ sessionID }, { env }) => {
      if (sessionID) env[SESSION_VARIABLE] = sessionID;
    },
    'experimental.chat.system.transform': (_, { system }) => {
      for (const [index, text] of system.entries()) system[index] = withOurListing(text, bundles.skills());
      system.push(...listInstructions(bundles));
    },
    'experimental.chat.messages.transform': (_, { messages }) => onRequest(all, messages),
  });
}

function onAnswer(all: Conversations, session: string, result: ToolResult): void {
  if (all.known.get(session)?.parent) return;
  const answers = asList(result.metadata?.answers).map((labels) => asList(labels).join(', '));
  const { context } = all.report(session, { kind: 'answer', answers: answers.filter(Boolean) });
  if (context) result.output += `\n\n${context}`;
}

/** An error that leaves a hook fails the user's prompt, or the model's tool call. */
function guarded(hooks: Hooks): Hooks {
  return Object.fromEntries(
    Object.entries(hooks).map(([name, hook]) => [
      name,
      async (...args: unknown[]) => bridge.safely(() => hook(...args)),
    ]),
  );
}
