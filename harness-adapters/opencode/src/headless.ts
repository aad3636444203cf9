import { asRecord, asText } from '@omk-skills/adapter-kit/basics';
import {
  classifyFailure,
  type HarnessOutput,
  type Headless,
  parseJsonLine,
  sumFields,
} from '@omk-skills/adapter-kit/headless';
import { USAGE_MARK, USAGE_VARIABLE } from './usage.ts';

const countTokens = (usage: unknown): number =>
  sumFields(usage, ['input', 'output', 'reasoning']) + sumFields(asRecord(usage).cache, ['read', 'write']);

function read(line: string, stream: string): HarnessOutput | undefined {
  if (stream === 'stderr') {
    if (line.startsWith(USAGE_MARK))
      return { tokens: countTokens(parseJsonLine(line.slice(USAGE_MARK.length))) };
    const denied = /permission requested: (.*); auto-rejecting/.exec(line)?.[1];
    return denied ? { denied: [denied] } : undefined;
  }
  const { type, part, error } = parseJsonLine(line);
  if (type === 'text') return { said: asText(asRecord(part).text) };
  if (type === 'tool_use') return { said: '' };
  if (type === 'step_finish') return { tokens: countTokens(asRecord(part).tokens) };
  if (type !== 'error') return undefined;
  const { name, data } = asRecord(error);
  const { message, statusCode } = asRecord(data);
  const kind = name === 'ProviderAuthError' ? 'login' : undefined;
  return { failure: classifyFailure(asText(message) || asText(name), { status: statusCode, kind }) };
}

export const headless: Headless = {
  command: ({ prompt, extraArgs, place }) => ({
    args: ['run', '--format', 'json', ...extraArgs],
    input: prompt,
    // It takes its folder from PWD, and not from the process.
    env: { PWD: place.project, [USAGE_VARIABLE]: '1' },
  }),
  grants: { kind: 'users-settings' },
  logIn: { command: 'opencode auth login', key: true },
  hooksBlocked: (_place, extraArgs) =>
    extraArgs.includes('--pure') ? { cause: 'disabled-by-flag', flag: '--pure' } : undefined,
  read,
  reportsUsage: true,
};
