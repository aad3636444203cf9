import { readContentText } from '@omk-skills/adapter-kit';
import { asRecord, asText } from '@omk-skills/adapter-kit/basics';
import {
  classifyFailure,
  type HarnessOutput,
  type Headless,
  parseJsonLine,
  readJsonRole,
  sumFields,
} from '@omk-skills/adapter-kit/headless';
import { ROLE_TOOL } from './capabilities.ts';
import { trustsProject } from './install/settings.ts';

const USAGE = ['input', 'output', 'cacheRead', 'cacheWrite'];
const NO_LOGIN = /^(Error: )?(No API key found|No models? (available|selected)|Authentication failed)/;

function read(line: string, stream: string): HarnessOutput | undefined {
  if (stream === 'stderr')
    return NO_LOGIN.test(line) ? { failure: { kind: 'login', message: line } } : undefined;
  const { type, message, toolName, partialResult, result } = parseJsonLine(line);
  if (type === 'tool_execution_update' && toolName === ROLE_TOOL)
    return { tokens: sumFields(asRecord(asRecord(partialResult).details).spent, USAGE) };
  if (type === 'compaction_end') return { tokens: sumFields(asRecord(result).usage, USAGE) };
  const { role, content, usage, stopReason, errorMessage } = asRecord(message);
  if (type !== 'message_end' || role !== 'assistant') return undefined;
  const tokens = sumFields(usage, USAGE);
  if (stopReason !== 'error')
    return { tokens, said: readContentText(content), usedTool: stopReason === 'toolUse' };
  // If pi tries again and succeeds, that reply takes the failure back.
  return { tokens, failure: classifyFailure(asText(errorMessage)) };
}

export const headless: Headless = {
  // As an argument, a prompt that begins with `@` would name a file.
  command: ({ prompt, extraArgs }) => ({ args: ['--mode', 'json', ...extraArgs], input: prompt }),
  consult: ({ prompt, model }) => ({
    args: [
      ...['--mode', 'json', '--no-session', '--no-mcp', '--tools', 'read,grep,find,ls'],
      ...(model ? ['--model', model] : []),
    ],
    input: prompt,
  }),
  readRole: readJsonRole,
  grants: { kind: 'everything' },
  logIn: { command: 'pi', thenType: '/login', key: true },
  hooksBlocked: (place, extraArgs) => {
    const has = (...names: string[]): boolean => names.some((name) => extraArgs.includes(name));
    if (has('--no-extensions', '-ne')) return { cause: 'disabled-by-flag', flag: '--no-extensions' };
    const isTrusted = !has('--no-approve', '-na') && (has('--approve', '-a') || trustsProject(place));
    return place.scope === 'user' || isTrusted ? undefined : { cause: 'untrusted-folder', flag: '--approve' };
  },
  read,
  reportsUsage: true,
};
