import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Dialect } from '@omk-skills/adapter-kit';
import type { Environment } from '@omk-skills/adapter-kit/basics';
import { asRecord, asText } from '@omk-skills/adapter-kit/basics';

/** In an editor (over ACP) events name the folder of Kimi's process. Its own index has the session's. */
export function sessionFolder(env: Environment, session: string): string | undefined {
  return asText(readIndexEntry(env, session)?.workDir) || undefined;
}

export const findTranscript: Dialect['findTranscript'] = ({ session }, env) => {
  const dir = asText(readIndexEntry(env, session)?.sessionDir);
  const step_marks = ['"type":"tool.call"', '"type":"tool.result"', '"type":"turn.ended"'];
  return dir ? { file: join(dir, 'agents/main/wire.jsonl'), lag_ms: 2000, step_marks } : undefined;
};

function readIndexEntry(
  { KIMI_CODE_HOME }: Environment,
  session: string,
): Record<string, unknown> | undefined {
  const file = KIMI_CODE_HOME && join(KIMI_CODE_HOME, 'session_index.jsonl');
  if (!file || !session || !existsSync(file)) return undefined;
  const index = readFileSync(file);
  const start = index.lastIndexOf(`{"sessionId":${JSON.stringify(session)}`);
  if (start < 0) return undefined;
  const end = index.indexOf('\n', start);
  return asRecord(index.toString('utf8', start, end < 0 ? undefined : end));
}
