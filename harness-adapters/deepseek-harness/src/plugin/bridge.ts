import type { Decision, EventBody } from '@omk-skills/adapter-kit';
import { createBridge } from '@omk-skills/adapter-kit/plugin';
import { dialect } from '../dialect.ts';
import type { Harness, Session } from './harness-api.ts';

export const bridge = createBridge(dialect, import.meta.url);

export const isSubagent = ({ header }: Session): boolean => header.origin === 'subagent';

/** One process serves many projects. A run stays with the one in which the conversation began. */
export const getProjectFolder = (harness: Harness, session: Session): string =>
  session.header.cwd ?? harness.get('workingDirectory')?.get(session) ?? process.cwd();

/** Subagents fire every event too, and get no answer. */
export function report(harness: Harness, session: Session, body: EventBody): Decision {
  if (isSubagent(session)) return {};
  const workDir = harness.get('workingDirectory')?.get(session);
  return bridge.decide({
    session: session.header.id,
    cwd: getProjectFolder(harness, session),
    workDir,
    ...body,
  });
}
