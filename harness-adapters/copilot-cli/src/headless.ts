import { join } from 'node:path';
import { asList, asRecord, asText } from '@omk-skills/adapter-kit/basics';
import {
  classifyFailure,
  followJsonLines,
  type HarnessOutput,
  type Headless,
  parseJsonLine,
  type Round,
  readMarkdownRole,
  sumFields,
} from '@omk-skills/adapter-kit/headless';
import { harnessHome } from '@omk-skills/adapter-kit/install';
import { ALLOW_VERIFY } from './dialect.ts';
import { home, trustsFolder } from './install/settings.ts';

/** `create` makes no folder. Copilot keeps `mkdir` inside the project, as it does the edits. */
export const ALLOW_EDITS = ['--allow-tool=write', '--allow-tool=shell(mkdir)'];

/** The calls that are running, in words. The event that tells of a denial has only the call's id. */
const calls = new Map<unknown, string>();
/** The provider's own words for the last request that failed. Copilot calls every 403 a failed login. */
let providerError = '';

function read(line: string, stream: string): HarnessOutput | undefined {
  if (stream === 'stderr')
    return /^Error: No authentication/.test(line)
      ? { failure: classifyFailure(line, { kind: 'login' }) }
      : undefined;
  const { type, data, agentId, sessionId } = parseJsonLine(line);
  if (type === 'result' && sessionId) return { conversation: asText(sessionId) };
  const { content, message, statusCode, toolCallId, toolName, arguments: input, error } = asRecord(data);
  if (type === 'tool.execution_start')
    calls.set(toolCallId, `${toolName} ${asText(asRecord(input).command ?? asRecord(input).path)}`.trim());
  if (type === 'tool.execution_complete') {
    const call = calls.get(toolCallId);
    calls.delete(toolCallId);
    // A hook's refusal has the same code.
    const isDenied = asText(asRecord(error).message).startsWith('Permission denied');
    return call && isDenied ? { denied: [call] } : undefined;
  }
  if (agentId) return undefined;
  if (type === 'assistant.message')
    return { said: asText(content), usedTool: asList(asRecord(data).toolRequests).length > 0 };
  if (type === 'model.call_failure') providerError = asText(asRecord(data).errorMessage);
  if (type !== 'session.error') return undefined;
  const words = (statusCode === 403 && providerError) || asText(message);
  return {
    failure: classifyFailure(words, { status: statusCode, kind: statusCode === 403 ? 'login' : undefined }),
  };
}

/** The stream has no usage. The transcript has a record for each request, a subagent's too. */
function meter({ place }: Pick<Round, 'place'>, conversation: string): () => number {
  const transcript = join(harnessHome(home, place, 'user'), 'session-state', conversation, 'events.jsonl');
  const follow = followJsonLines();
  let tokens = 0;
  return () => {
    for (const { type, data } of follow(transcript))
      if (type === 'session.usage_record')
        tokens += sumFields(asRecord(data).usage, ['inputTokens', 'outputTokens']);
    return tokens;
  };
}

export const headless: Headless = {
  command: ({ prompt, extraArgs }) => ({
    args: ['--output-format=json', ...ALLOW_EDITS, ...extraArgs],
    input: prompt,
    env: { [ALLOW_VERIFY]: '1' },
  }),
  consult: ({ prompt, model }) => ({
    args: [
      ...['--output-format=json', '--available-tools=view,grep,glob,rg', '--disable-builtin-mcps'],
      ...(model ? [`--model=${model}`] : []),
    ],
    input: prompt,
  }),
  readRole: readMarkdownRole,
  grants: { kind: 'allow-list', alsoCommand: 'mkdir', flag: '--allow-tool' },
  logIn: { command: 'copilot login', key: 'COPILOT_GITHUB_TOKEN' },
  hooksBlocked: (place, extraArgs) =>
    place.scope === 'project' && !trustsFolder(place) && !extraArgs.includes('--trust-folder')
      ? { cause: 'untrusted-folder', flag: '--trust-folder' }
      : undefined,
  read,
  reportsUsage: true,
  meter,
};
