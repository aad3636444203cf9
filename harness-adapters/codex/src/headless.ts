import { asRecord, asText } from '@omk-skills/adapter-kit/basics';
import {
  classifyFailure,
  type HarnessOutput,
  type Headless,
  parseJsonLine,
  readRoleFile,
  sumFields,
} from '@omk-skills/adapter-kit/headless';
import { parse } from 'smol-toml';
import { ROLE_PREFIX } from './capabilities.ts';
import { awaitsApproval } from './install/inspect.ts';
import { meter, USAGE } from './rollouts.ts';

/** As settings, since Codex refuses a flag that the user gives again. */
export const SANDBOXED = ['approval_policy="never"', 'sandbox_mode="workspace-write"'];
const READ_ONLY = ['approval_policy="never"', 'sandbox_mode="read-only"'];
export const BYPASS_HOOK_TRUST = '--dangerously-bypass-hook-trust';

function read(line: string): HarnessOutput | undefined {
  const { type, item, usage, error } = parseJsonLine(line);
  if (type === 'turn.completed') return { tokens: sumFields(usage, USAGE) };
  if (type === 'turn.failed') {
    const message = asText(asRecord(error).message);
    const kind = message.includes('Missing environment variable') ? 'login' : undefined;
    return { failure: classifyFailure(message, { kind }) };
  }
  const { type: kind, text } = asRecord(item);
  if (kind === 'agent_message') return { said: asText(text) };
  // An item of the type `error` may be a mere warning, before the first request.
  return kind && kind !== 'error' && kind !== 'reasoning' ? { said: '', usedTool: true } : undefined;
}

export const headless: Headless = {
  command: ({ prompt, extraArgs }) => ({
    args: ['exec', '--json', ...SANDBOXED.flatMap((setting) => ['-c', setting]), ...extraArgs, '-'],
    input: prompt,
  }),
  consult: ({ prompt, model }) => ({
    args: [
      ...['exec', '--json', '--skip-git-repo-check'],
      ...READ_ONLY.flatMap((setting) => ['-c', setting]),
      ...(model ? [`--model=${model}`] : []),
      '-',
    ],
    input: prompt,
  }),
  readRole: (layout, name) => {
    const text = readRoleFile(layout, `${ROLE_PREFIX}${name}.toml`);
    return text && asText(parse(text).developer_instructions);
  },
  grants: { kind: 'sandbox', mode: 'workspace-write' },
  logIn: { command: 'codex login', key: true },
  hooksBlocked: (place, extraArgs) =>
    awaitsApproval(place) && !extraArgs.includes(BYPASS_HOOK_TRUST)
      ? { cause: 'unapproved-hooks', review: '/hooks', flag: BYPASS_HOOK_TRUST }
      : undefined,
  read,
  reportsUsage: true,
  meter,
};
