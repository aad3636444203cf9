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
  return {
    failure: classifyFailure(
      asText(message) || asText(name),
      name === 'ProviderAuthError' ? 401 : statusCode,
    ),
  };
}

export const headless: Headless = {
  command: ({ prompt, extraArgs, place }) => ({
    args: ['run', '--format', 'json', ...extraArgs],
    input: prompt,
    // It takes its folder from PWD, and not from the process.
    env: { PWD: place.project, [USAGE_VARIABLE]: '1' },
  }),
  grants: {
    en: 'What your OpenCode settings allow: by default, edits in the project and any command, with no sandbox. Whatever would need your approval is refused.',
    zh: '你的 OpenCode 设置所允许的操作：默认可以在项目内编辑文件、运行任何命令，没有沙箱。需要你批准的操作一律被拒绝。',
  },
  logIn: {
    en: "Run `opencode auth login`, or set your provider's key.",
    zh: '请运行 `opencode auth login`，或设置你的模型提供方的密钥。',
  },
  hooksBlocked: (_place, extraArgs) =>
    extraArgs.includes('--pure')
      ? {
          en: 'With --pure, OpenCode loads no plugin. Leave that flag out.',
          zh: '使用 --pure 时，OpenCode 不加载任何插件。请去掉这个参数。',
        }
      : undefined,
  read,
  reportsUsage: true,
};
