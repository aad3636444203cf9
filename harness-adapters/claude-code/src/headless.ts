import { existsSync } from 'node:fs';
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
import { harnessHome, listFolder } from '@omk-skills/adapter-kit/install';
import { installation } from './install.ts';

export const STREAMING = ['-p', '--verbose', '--output-format', 'stream-json'];
export const ACCEPT_EDITS = ['--permission-mode', 'acceptEdits'];
/** Our hook allows the other omk commands. */
const VERIFY = ['Bash', 'PowerShell'].map((tool) => `${tool}(node *omk.cjs* verify*)`);

const USAGE = ['input_tokens', 'cache_read_input_tokens', 'cache_creation_input_tokens', 'output_tokens'];
const MODEL_USAGE = ['inputTokens', 'cacheReadInputTokens', 'cacheCreationInputTokens', 'outputTokens'];

function read(line: string): HarnessOutput | undefined {
  const event = parseJsonLine(line);
  if (event.type === 'result') return readResult(event);
  if (event.type !== 'assistant' || event.parent_tool_use_id || event.is_api_error_message) return undefined;
  const blocks = asList(asRecord(event.message).content).map(asRecord);
  return {
    said: blocks.map(({ text }) => asText(text)).join(''),
    usedTool: blocks.some(({ type }) => type === 'tool_use'),
  };
}

function readResult(result: Record<string, unknown>): HarnessOutput {
  const models = Object.values(asRecord(result.model_usage_since_last_result));
  const message = asText(result.result) || asList(result.errors).join(' ') || asText(result.subtype);
  const kind = result.api_error === 'no_credential' ? 'login' : undefined;
  return {
    tokens: models.reduce<number>((sum, usage) => sum + sumFields(usage, MODEL_USAGE), 0),
    // After an API error, `subtype` is still "success".
    failure: result.is_error
      ? classifyFailure(message, { status: result.api_error_status, kind })
      : undefined,
    denied: asList(result.permission_denials)
      .map(asRecord)
      .map(({ tool_name, tool_input }) => `${tool_name} ${asText(asRecord(tool_input).command)}`.trim()),
  };
}

/** The stream counts a reply's output only at the end of the conversation. The transcripts do so at once. */
function meter({ place }: Pick<Round, 'place'>, conversation: string): () => number {
  const projects = join(harnessHome(installation.home, place, 'user'), 'projects');
  const follow = followJsonLines();
  // Each block of a reply repeats the reply's usage.
  const byReply = new Map<unknown, number>();
  let folder: string | undefined;
  return () => {
    folder ??= listFolder(projects)
      .map((name) => join(projects, name))
      .find((one) => existsSync(join(one, `${conversation}.jsonl`)));
    if (!folder) return 0;
    const subagents = join(folder, conversation, 'subagents');
    const files = [
      join(folder, `${conversation}.jsonl`),
      ...listFolder(subagents).flatMap((name) => (name.endsWith('.jsonl') ? join(subagents, name) : [])),
    ];
    for (const { type, message } of files.flatMap(follow))
      if (type === 'assistant') byReply.set(asRecord(message).id, sumFields(asRecord(message).usage, USAGE));
    return [...byReply.values()].reduce((sum, tokens) => sum + tokens, 0);
  };
}

/** Two slashes begin an absolute path. On Windows, rules are matched in POSIX form: `C:\Users` is `/c/Users`. */
function formatReadRule(folder: string, platform: NodeJS.Platform): string {
  const toPosix = (path: string): string =>
    path.replaceAll('\\', '/').replace(/^([a-z]):/i, (_, drive: string) => `/${drive.toLowerCase()}`);
  return `Read(/${platform === 'win32' ? toPosix(folder) : folder}/**)`;
}

export const headless: Headless = {
  command: ({ prompt, extraArgs, bundles, place }) => ({
    args: [
      ...STREAMING,
      ...['--allowedTools', ...VERIFY, ...bundles.map((folder) => formatReadRule(folder, place.platform))],
      ...ACCEPT_EDITS,
      ...extraArgs,
    ],
    input: prompt,
  }),
  consult: ({ prompt, model }) => ({
    args: [
      ...STREAMING,
      '--tools=Read,Grep,Glob',
      '--strict-mcp-config',
      ...(model ? [`--model=${model}`] : []),
    ],
    input: prompt,
  }),
  readRole: readMarkdownRole,
  grants: { kind: 'allow-list' },
  logIn: { command: 'claude', thenType: '/login', key: 'ANTHROPIC_API_KEY' },
  read,
  reportsUsage: true,
  meter,
};
