import { readContentText } from '@omk-skills/adapter-kit';
import { asRecord, asText } from '@omk-skills/adapter-kit/basics';
import {
  classifyFailure,
  type HarnessOutput,
  type Headless,
  parseJsonLine,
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
  if (stopReason !== 'error') return { tokens, said: readContentText(content) };
  // If pi tries again and succeeds, that reply takes the failure back.
  const error = asText(errorMessage);
  return { tokens, failure: classifyFailure(error, /^\D{0,40}\b([45]\d\d)\b/.exec(error)?.[1]) };
}

export const headless: Headless = {
  // As an argument, a prompt that begins with `@` would name a file.
  command: ({ prompt, extraArgs }) => ({ args: ['--mode', 'json', ...extraArgs], input: prompt }),
  grants: {
    en: 'Any edit and any command, with your own rights: pi has no sandbox, and asks for no approval.',
    zh: '可以用你本人的权限编辑任何文件、运行任何命令：pi 没有沙箱，也不会请求批准。',
  },
  logIn: {
    en: "Run `pi` and type /login, or set your provider's API key in the environment.",
    zh: '请运行 `pi` 并输入 /login，或在环境变量中设置模型提供方的 API 密钥。',
  },
  hooksBlocked: (place, extraArgs) => {
    const has = (...names: string[]): boolean => names.some((name) => extraArgs.includes(name));
    if (has('--no-extensions', '-ne'))
      return {
        en: '--no-extensions turns omk off. Leave it out.',
        zh: '--no-extensions 会关闭 omk。请去掉这个参数。',
      };
    const isTrusted = !has('--no-approve', '-na') && (has('--approve', '-a') || trustsProject(place));
    if (place.scope === 'user' || isTrusted) return undefined;
    return {
      en: 'pi does not trust this project, so it would skip its install. Start `pi` here and trust the folder, or add `-- --approve`.',
      zh: 'pi 尚未信任这个项目，因此不会加载项目中安装的 omk。请在这里启动 `pi` 并信任该文件夹，或加上 `-- --approve`。',
    };
  },
  read,
  reportsUsage: true,
};
