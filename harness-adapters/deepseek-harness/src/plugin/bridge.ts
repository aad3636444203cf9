import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Decision, EventBody, Host } from '@omk-skills/runtime';
import { decide, type LoadEngine } from '@omk-skills/runtime/launcher';
import { BUNDLE_PATHS } from '@omk-skills/schema';
import { dialect } from '../dialect.ts';
import type { Session } from './harness-api.ts';

export const host: Host = { dialect, bundleDir: dirname(fileURLToPath(import.meta.url)) };
export const loadEngine: LoadEngine = () =>
  createRequire(import.meta.url)(join(host.bundleDir, BUNDLE_PATHS.engine));

function isSubagent({ header }: Session): boolean {
  return header.origin === 'subagent';
}

/** Subagents fire every event too, and get no answer. One process serves many projects, hence the header's folder. */
export function report(session: Session, body: EventBody, mute?: boolean): Decision {
  return isSubagent(session)
    ? {}
    : decide(host, { session: session.header.id, cwd: session.header.cwd, mute, ...body }, loadEngine);
}
