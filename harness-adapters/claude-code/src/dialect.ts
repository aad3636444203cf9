import {
  type Dialect,
  type EventBody,
  formatAnswer,
  type Payload,
  parseEventBody,
  parseOrigin,
  samplePrompt,
} from '@omk-skills/adapter-kit';
import { asList, asRecord, asText } from '@omk-skills/adapter-kit/basics';
import { capabilities, PREFIX, roleInWords } from './capabilities.ts';

const SHELLS = new Map<unknown, 'posix' | 'powershell'>([
  ['Bash', 'posix'],
  ['PowerShell', 'powershell'],
]);
const UNANSWERED = ['skipped', 'replied_in_chat', 'dismissed'];
const NO_ANSWER = '[No preference]';

/** A plugin's skill loses its bare name to a built-in. */
function slash(command: string): string | undefined {
  if (command.startsWith(PREFIX)) return command.slice(PREFIX.length);
  return capabilities.reservedNames.includes(command) ? undefined : command;
}

function loaded(prompt: string): string[] {
  const name = slash(/^\/(\S+)/.exec(prompt)?.[1] ?? '');
  return name ? [name] : [];
}

/** What the user chose or typed. The tool also succeeds for a question that was skipped, or left until it timed out. */
function readAnswers({ answers, annotations, response, afkTimeoutMs }: Payload): string[] {
  if (afkTimeoutMs !== undefined) return [];
  const chosen = Object.entries(asRecord(answers))
    .filter(
      ([question]) => !UNANSWERED.includes(asText(asRecord(asRecord(annotations)[question]).unanswered)),
    )
    .map(([, answer]) => answer);
  return [...chosen, response].map(asText).filter((text) => text && text !== NO_ANSWER);
}

function parseBody(payload: Payload): EventBody | undefined {
  if (payload.hook_event_name === 'PreToolUse') {
    const shell = SHELLS.get(payload.tool_name);
    const input = asRecord(payload.tool_input);
    return shell && !input.dangerouslyDisableSandbox
      ? { kind: 'shell', command: asText(input.command), shell }
      : undefined;
  }
  if (payload.hook_event_name === 'PostToolUse' && payload.tool_name === 'AskUserQuestion')
    return { kind: 'answer', answers: readAnswers(asRecord(payload.tool_response)) };
  // Each plugin's hooks are called for its own roles only.
  const body = parseEventBody(payload, {
    loaded,
    rolePrefix: /^.*:/.exec(asText(payload.agent_type))?.[0] ?? '',
    turnKey: 'prompt_id',
  });
  if (body?.kind !== 'stop') return body;
  const running = asList(payload.background_tasks)
    .map(asRecord)
    .filter(({ status }) => status === 'running');
  const isAgent = ({ type }: Payload): boolean => /agent|workflow|teammate/.test(asText(type));
  return {
    ...body,
    backgroundWork: running.some(isAgent) || asList(payload.session_crons).length > 0,
    jobs: running
      .filter((task) => !isAgent(task))
      .map(({ command, description }) => asText(command ?? description)),
  };
}

const STEP_MARKS = ['"type":"tool_use"', '"type":"tool_result"', '"text":"[Request interrupted by user'];

export const dialect: Dialect = {
  id: 'claude-code',
  markup: {
    tags: [
      'system-reminder',
      'task-notification',
      'agent-message',
      'teammate-message',
      'cross-session-message',
      'user-prompt-submit-hook',
      'command-name',
      'command-message',
      'command-args',
      'local-command-stdout',
      'local-command-stderr',
      'local-command-caveat',
      'bash-input',
      'bash-stdout',
      'bash-stderr',
      'ide_selection',
      'ide_opened_file',
    ],
  },
  parse: (payload, env) => {
    const body = parseBody(payload);
    const origin = parseOrigin(payload);
    // `cwd` follows the shell's `cd`, even out of the project.
    return body && { ...origin, cwd: env.CLAUDE_PROJECT_DIR || origin.cwd, workDir: origin.cwd, ...body };
  },
  format: ({ allow, hold, ...decision }, payload) => {
    if (allow) return { hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'allow' } };
    // Context on Stop holds it just as `decision: "block"` does, and is not shown as a hook problem.
    return formatAnswer({ ...decision, context: hold ?? decision.context }, payload);
  },
  samplePrompt,
  // 10,001 characters become a preview, in 2.1.358.
  contextBytes: 9700,
  slash,
  sessionVariable: 'CLAUDE_CODE_SESSION_ID',
  role: roleInWords,
  moreTime: 'Give the shell tool `timeout: 600000`, or run it in the background.',
  wakesAfterBackgroundWork: true,
  findTranscript: ({ transcript: file }) =>
    file ? { file, lag_ms: 500, step_marks: STEP_MARKS } : undefined,
  loadSkill: (name, plugin = 'omk') => `load \`${plugin}:${name}\` with the Skill tool`,
};
