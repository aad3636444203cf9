import { join } from 'node:path';
import { asList, asText } from '@omk-skills/adapter-kit/basics';
import {
  classifyFailure,
  type Failure,
  followJsonLines,
  type HarnessOutput,
  type Headless,
  parseJsonLine,
  type Round,
  readMarkdownRole,
  sumFields,
} from '@omk-skills/adapter-kit/headless';
import { harnessHome, listFolder } from '@omk-skills/adapter-kit/install';
import { installation } from './install.ts';
import { ROLE_OPENING, unescapeRole } from './role-text.ts';

const USAGE = ['inputOther', 'inputCacheRead', 'inputCacheCreation', 'output'];
const KINDS: Record<string, Failure['kind']> = {
  'provider.auth_error': 'login',
  'provider.rate_limit': 'rate-limit',
  'provider.overloaded': 'rate-limit',
};

/** `kimi -p` allows every tool that its agent has. */
const READER = `---
name: omk-reader
description: Reads only.
tools: Read, Grep, Glob
---
\${base_prompt}
`;

/** The status of the request that Kimi last tried again. Its final error has none. */
let lastRetry: { message: string; status: unknown } | undefined;

function read(line: string, stream: string): HarnessOutput | undefined {
  if (stream === 'stdout') {
    const { role, content, type, error_message, status_code, tool_calls, session_id } = parseJsonLine(line);
    if (type === 'session.resume_hint') return { conversation: asText(session_id) };
    if (type === 'turn.step.retrying') lastRetry = { message: asText(error_message), status: status_code };
    // What a hook injects is printed as a reply too.
    return role === 'assistant' && !/^\w+ hook\n/.test(asText(content))
      ? { said: asText(content), usedTool: asList(tool_calls).length > 0 }
      : undefined;
  }
  const message = /^error: (?:failed to run prompt: )?(.+)/.exec(line)?.[1];
  if (!message) return undefined;
  const [code = ''] = message.split(':');
  const needsLogin = /\/login|^auth\.|no credential/.test(message);
  const status = lastRetry && message.includes(lastRetry.message) ? lastRetry.status : undefined;
  return { failure: classifyFailure(message, { status, kind: needsLogin ? 'login' : KINDS[code] }) };
}

/** The stream has no usage. Each agent's transcript has a record for each request. */
function meter({ place }: Pick<Round, 'place'>, conversation: string): () => number {
  const index = join(harnessHome(installation.home, place, 'user'), 'session_index.jsonl');
  const follow = followJsonLines();
  let folder = '';
  let tokens = 0;
  return () => {
    folder ||= asText(follow(index).find(({ sessionId }) => sessionId === conversation)?.sessionDir);
    for (const agent of folder ? listFolder(join(folder, 'agents')) : [])
      for (const { type, usage } of follow(join(folder, 'agents', agent, 'wire.jsonl')))
        if (type === 'usage.record') tokens += sumFields(usage, USAGE);
    return tokens;
  };
}

export const headless: Headless = {
  command: ({ prompt, extraArgs }) => ({
    args: ['--output-format', 'stream-json', '--prompt', '--stdin', ...extraArgs],
    input: prompt,
  }),
  consult: ({ prompt, model, scratch }) => ({
    args: [
      ...['--output-format', 'stream-json', '--agent-file', join(scratch, 'reader.md')],
      ...(model ? [`--model=${model}`] : []),
      ...['--prompt', '--stdin'],
    ],
    input: prompt,
    files: [{ path: 'reader.md', contents: READER }],
  }),
  readRole: (layout, name) => {
    const body = readMarkdownRole(layout, name);
    return body && unescapeRole(body.replace(ROLE_OPENING, ''));
  },
  grants: { kind: 'everything' },
  logIn: { command: 'kimi', thenType: '/login' },
  hooksBlocked: ({ scope }) => (scope === 'project' ? { cause: 'no-project-hooks' } : undefined),
  read,
  reportsUsage: true,
  meter,
};
