import type { Decision, EventBody } from '@omk-skills/adapter-kit';
import { createBridge } from '@omk-skills/adapter-kit/plugin';
import { dialect } from '../dialect.ts';
import type { Context, CustomMessage, Events, Harness, Listener } from './harness-api.ts';

export const bridge = createBridge(dialect, import.meta.url);

export const identifyConversation = ({ cwd, sessionManager }: Context): { cwd: string; session: string } => ({
  cwd,
  session: sessionManager.getSessionId(),
});

export function on<Name extends keyof Events>(pi: Harness, name: Name, listener: Listener<Name>): void {
  pi.on(name, (event, context) => bridge.safely(() => listener(event, context)));
}

/** Shows the user their part of the decision. The model's part is left to the caller. */
export function report(context: Context, body: EventBody): Decision {
  const decision = bridge.decide({ ...identifyConversation(context), ...body });
  if (decision.notice && context.hasUI) context.ui.notify(decision.notice, 'info');
  else if (decision.notice) process.stderr.write(`${decision.notice}\n`);
  return decision;
}

export const forModel = (content: string): CustomMessage => ({ customType: 'omk', content, display: false });
