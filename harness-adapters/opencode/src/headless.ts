import { join } from 'node:path';
import { asRecord, asText } from '@omk-skills/adapter-kit/basics';
import { jsonFile } from '@omk-skills/adapter-kit/build';
import {
  type Command,
  type Consultation,
  classifyFailure,
  type HarnessOutput,
  type Headless,
  parseJsonLine,
  readJsonRole,
  sumFields,
} from '@omk-skills/adapter-kit/headless';
import { USAGE_MARK, USAGE_VARIABLE } from './usage.ts';

const KNOWN_REASONS = ['stop', 'tool-calls', 'error'];
const READER = 'omk-reader';

/** An agent's rules come after the user's, and the last that matches counts. */
const READER_RULES = {
  '*': 'deny',
  read: { '*': 'allow', '*.env': 'deny', '*.env.*': 'deny' },
  grep: 'allow',
  glob: 'allow',
  list: 'allow',
};

/** In a config of this round's own. OpenCode takes one from each of two variables, and the user may have set either. */
function defineReader({ place: { env }, scratch }: Consultation): Pick<Command, 'env' | 'files'> {
  const agent = { [READER]: { mode: 'primary', description: 'Reads only.', permission: READER_RULES } };
  if (!env.OPENCODE_CONFIG)
    return {
      env: { OPENCODE_CONFIG: join(scratch, 'opencode.json') },
      files: [jsonFile('opencode.json', { agent })],
    };
  const given = parseJsonLine(env.OPENCODE_CONFIG_CONTENT ?? '');
  const config = { ...given, agent: { ...asRecord(given.agent), ...agent } };
  return { env: { OPENCODE_CONFIG_CONTENT: JSON.stringify(config) } };
}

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
  if (type === 'tool_use') return { said: '', usedTool: true };
  if (type === 'step_finish') {
    const { tokens, reason } = asRecord(part);
    // After a reason that it does not know it asks again, even if the reply was empty.
    return { tokens: countTokens(tokens), said: KNOWN_REASONS.includes(asText(reason)) ? undefined : '' };
  }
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
  consult: (consultation) => ({
    args: [
      'run',
      '--format',
      'json',
      '--agent',
      READER,
      ...(consultation.model ? [`--model=${consultation.model}`] : []),
    ],
    input: consultation.prompt,
    ...defineReader(consultation),
  }),
  readRole: readJsonRole,
  grants: { kind: 'users-settings' },
  logIn: { command: 'opencode auth login', key: true },
  hooksBlocked: (_place, extraArgs) =>
    extraArgs.includes('--pure') ? { cause: 'disabled-by-flag', flag: '--pure' } : undefined,
  read,
  reportsUsage: true,
};
