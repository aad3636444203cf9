import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { readContentText } from '@omk-skills/adapter-kit';
import { asList, asRecord } from '@omk-skills/adapter-kit/basics';
import { jsonFile } from '@omk-skills/adapter-kit/build';
import {
  type Failure,
  type HarnessOutput,
  type Headless,
  parseJsonLine,
  sumFields,
} from '@omk-skills/adapter-kit/headless';

const MARK = 'omk reply: ';
const USAGE = ['inputTokens', 'cacheReadTokens', 'cacheWriteTokens', 'outputTokens'];
const KINDS: Record<string, Failure['kind']> = {
  MISSING_CREDENTIAL: 'login',
  AUTH: 'login',
  RATE_LIMIT: 'rate-limit',
};

/** The headless profile prints nothing but its last message, so a plugin of this round's own reports each reply. */
const REPORTER = `export function apply(harness) {
  harness.on('session/event', ({ header }, { type, data }) => {
    if (type !== 'assistant/message') return;
    const reply = { usage: data.usage, content: data.message?.content, origin: header.origin };
    process.stderr.write('\\n${MARK}' + JSON.stringify(reply) + '\\n');
  });
}
`;

function read(line: string, stream: string): HarnessOutput | undefined {
  if (stream === 'stdout') return undefined;
  if (line.startsWith(MARK)) {
    const { usage, content, origin } = parseJsonLine(line.slice(MARK.length));
    const words = asList(content).filter((block) => asRecord(block).type === 'text');
    return {
      tokens: sumFields(usage, USAGE),
      said: origin === 'subagent' ? undefined : readContentText(words),
    };
  }
  const [, message, code = ''] = /^dsh: (([A-Z_]+): .*)/.exec(line) ?? [];
  return message ? { failure: { kind: KINDS[code] ?? 'other', message } } : undefined;
}

export const headless: Headless = {
  command: ({ prompt, extraArgs, scratch }) => ({
    // The launcher and the profile each read options, so each needs its own `--`.
    args: ['--profile', 'headless', '--patch', join(scratch, 'patch.yml'), ...extraArgs, '--', '--', prompt],
    files: [
      { path: 'reporter.mjs', contents: REPORTER },
      jsonFile('patch.yml', [
        { insert: [{ id: 'omk-reporter', name: pathToFileURL(join(scratch, 'reporter.mjs')).href }] },
      ]),
    ],
  }),
  grants: { kind: 'users-sandbox', mode: 'workspace-write' },
  logIn: { command: 'dsh web', page: 'Models', key: 'DEEPSEEK_API_KEY' },
  read,
  reportsUsage: true,
};
