import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { readContentText } from '@omk-skills/adapter-kit';
import { asList, asRecord, asText } from '@omk-skills/adapter-kit/basics';
import { jsonFile } from '@omk-skills/adapter-kit/build';
import {
  type Command,
  classifyFailure,
  type Failure,
  type HarnessOutput,
  type Headless,
  parseJsonLine,
  type Round,
  readJsonRole,
  sumFields,
} from '@omk-skills/adapter-kit/headless';

const MARK = 'omk event: ';
const USAGE = ['inputTokens', 'cacheReadTokens', 'cacheWriteTokens', 'outputTokens'];
const KINDS: Record<string, Failure['kind']> = {
  MISSING_CREDENTIAL: 'login',
  INVALID_CREDENTIAL: 'login',
  AUTH: 'login',
  RATE_LIMIT: 'rate-limit',
  SERVER: 'rate-limit',
};

/** `--json` leaves out the subagents' tokens, so a plugin of this round's own reports each reply, and a failed turn. */
const REPORTER = `export function apply(harness) {
  const report = (event) => process.stderr.write('\\n${MARK}' + JSON.stringify(event) + '\\n');
  harness.on('session/event', ({ header: { origin } }, { type, data }) => {
    if (type === 'assistant/message') report({ usage: data.usage, content: data.message?.content, origin });
    if (type === 'turn/end' && data.reason?.error && origin !== 'subagent') report({ error: data.reason.error });
  });
}
`;

function read(line: string, stream: string): HarnessOutput | undefined {
  if (stream === 'stdout' || !line.startsWith(MARK)) return undefined;
  const { usage, content, origin, error } = parseJsonLine(line.slice(MARK.length));
  if (error) return { failure: readFailure(asRecord(error)) };
  const words = asList(content).filter((block) => asRecord(block).type === 'text');
  return {
    tokens: sumFields(usage, USAGE),
    said: origin === 'subagent' ? undefined : readContentText(words),
    usedTool: origin !== 'subagent' && asList(content).some((block) => asRecord(block).type === 'tool-call'),
  };
}

function readFailure({ code, message, status, providerRetryAfterMs }: Record<string, unknown>): Failure {
  const resetsAt = typeof providerRetryAfterMs === 'number' ? Date.now() + providerRetryAfterMs : undefined;
  return classifyFailure(asText(message), { status, kind: KINDS[asText(code)], resetsAt });
}

function buildCommand(
  { prompt, scratch }: Pick<Round, 'prompt' | 'scratch'>,
  extraArgs: string[],
  patches: object[] = [],
): Command {
  const reporter = { id: 'omk-reporter', name: pathToFileURL(join(scratch, 'reporter.mjs')).href };
  return {
    args: ['--profile', 'headless', '--patch', join(scratch, 'patch.yml'), ...extraArgs],
    input: prompt,
    files: [
      { path: 'reporter.mjs', contents: REPORTER },
      jsonFile('patch.yml', [{ insert: [reporter] }, ...patches]),
    ],
  };
}

/** It has no flag for that. The name is `MODEL`, or `PROVIDER/MODEL`. */
function chooseModel(name: string): object {
  const [, provider = 'deepseek-official', model] = /^(?:([^/]+)\/)?(.*)$/.exec(name) ?? [];
  return { id: 'agent-default-model', config: { provider, model } };
}

export const headless: Headless = {
  command: (round) => buildCommand(round, round.extraArgs),
  consult: (consultation) => ({
    ...buildCommand(consultation, [], consultation.model ? [chooseModel(consultation.model)] : []),
    env: { DSH_PERMISSION_MODE: 'read-only' },
  }),
  readRole: (layout, name) => readJsonRole(layout, name, 'persona'),
  grants: { kind: 'users-sandbox', mode: 'workspace-write' },
  logIn: { command: 'dsh web', page: 'Models', key: 'DEEPSEEK_API_KEY' },
  read,
  reportsUsage: true,
};
