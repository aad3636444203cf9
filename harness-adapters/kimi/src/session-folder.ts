import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Environment } from '@omk-skills/adapter-kit/basics';
import { asRecord, asText } from '@omk-skills/adapter-kit/basics';

/** In an editor (over ACP) events name the folder of Kimi's process. Its own index has the session's. */
export function sessionFolder({ KIMI_CODE_HOME }: Environment, session: string): string | undefined {
  const file = KIMI_CODE_HOME && join(KIMI_CODE_HOME, 'session_index.jsonl');
  if (!file || !session || !existsSync(file)) return undefined;
  const index = readFileSync(file);
  const start = index.lastIndexOf(`{"sessionId":${JSON.stringify(session)}`);
  if (start < 0) return undefined;
  const end = index.indexOf('\n', start);
  return asText(asRecord(index.toString('utf8', start, end < 0 ? undefined : end)).workDir) || undefined;
}
