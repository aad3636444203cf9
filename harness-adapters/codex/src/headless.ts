import { asRecord, asText } from '@omk-skills/adapter-kit/basics';
import {
  classifyFailure,
  type HarnessOutput,
  type Headless,
  parseJsonLine,
  sumFields,
} from '@omk-skills/adapter-kit/headless';
import { APPROVE, awaitsApproval } from './install/inspect.ts';
import { meter, USAGE } from './rollouts.ts';

/** As settings, since Codex refuses a flag that the user gives again. */
export const SANDBOXED = ['approval_policy="never"', 'sandbox_mode="workspace-write"'];
export const BYPASS_HOOK_TRUST = '--dangerously-bypass-hook-trust';

function read(line: string): HarnessOutput | undefined {
  const { type, item, usage, error } = parseJsonLine(line);
  if (type === 'turn.completed') return { tokens: sumFields(usage, USAGE) };
  if (type === 'turn.failed') {
    const message = asText(asRecord(error).message);
    return { failure: classifyFailure(message, findStatus(message)) };
  }
  const { type: kind, text } = asRecord(item);
  if (kind === 'agent_message') return { said: asText(text) };
  // An item of the type `error` may be a mere warning, before the first request.
  return kind === 'command_execution' || kind === 'file_change' ? { said: '' } : undefined;
}

function findStatus(message: string): number | string | undefined {
  if (/usage limit|rate limit|at capacity/i.test(message)) return 429;
  if (/Missing environment variable|(?:log|sign) in again/i.test(message)) return 401;
  return /status:? (\d{3})\b/.exec(message)?.[1];
}

export const headless: Headless = {
  command: ({ prompt, extraArgs }) => ({
    args: ['exec', '--json', ...SANDBOXED.flatMap((setting) => ['-c', setting]), ...extraArgs, '-'],
    input: prompt,
  }),
  grants: {
    en: "Edits and commands inside Codex's workspace-write sandbox. Whatever would need your approval is refused.",
    zh: '可以在 Codex 的 workspace-write 沙箱内编辑文件和运行命令。需要你批准的操作一律被拒绝。',
  },
  logIn: {
    en: "Run `codex login`, or set your provider's key.",
    zh: '请运行 `codex login`，或设置你的模型提供方的密钥。',
  },
  hooksBlocked: (place, extraArgs) =>
    awaitsApproval(place) && !extraArgs.includes(BYPASS_HOOK_TRUST)
      ? {
          en: `Codex runs no hook until you approve it. ${APPROVE} On a throwaway machine, you can add \`-- ${BYPASS_HOOK_TRUST}\`.`,
          zh: `Codex 只运行你批准过的钩子。请启动 \`codex\`，在它给出的审核中批准 omk 的钩子（或输入 /hooks）。在一次性的机器上，可以加上 \`-- ${BYPASS_HOOK_TRUST}\`。`,
        }
      : undefined,
  read,
  reportsUsage: true,
  meter,
};
