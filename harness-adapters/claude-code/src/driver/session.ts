import { randomUUID } from 'node:crypto';
import type { Json, Launch, Scripted, Session, User } from '@omk-skills/adapter-kit/driver';
import { ACCEPT_EDITS, STREAMING } from '../headless.ts';

export const scripted = (modelUrl: string): Scripted => ({
  args: [],
  env: {
    ANTHROPIC_API_KEY: 'dummy',
    ANTHROPIC_BASE_URL: modelUrl,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  },
});

function decide({ tool_name: tool, input }: Json, user: User): Json {
  if (tool !== 'AskUserQuestion') {
    user.approve(`${tool} ${input.command ?? JSON.stringify(input)}`);
    return { behavior: 'allow', updatedInput: input };
  }
  const answer = user.answer();
  if ('dismiss' in answer) return { behavior: 'deny', message: 'The user closed the question.' };
  const answers = { [input.questions[0].question]: 'choose' in answer ? answer.choose : answer.type };
  return { behavior: 'allow', updatedInput: { ...input, answers } };
}

function shownText(event: Json): string[] {
  if (event.type === 'assistant' && !event.parent_tool_use_id) {
    return event.message.content.flatMap((block: Json) => block.text ?? []);
  }
  if (event.type === 'result') return event.errors ?? [];
  if (event.type !== 'system') return [];
  return [event.content, event.text].filter((text) => typeof text === 'string');
}

/** One `claude -p` process that takes its prompts as JSON lines, and so lasts for many turns. */
export async function launch({ options, modelUrl, resumeId, user, start }: Launch): Promise<Session> {
  const id = resumeId ?? randomUUID();
  const program = start(
    [
      ...[...STREAMING, '--input-format', 'stream-json'],
      // Without someone to ask, the ask tool is not offered.
      ...['--permission-prompt-tool', 'stdio', ...ACCEPT_EDITS],
      ...(options.allowShell === false ? [] : ['--allowedTools', 'Bash']),
      ...(options.model ? ['--model', options.model] : []),
      ...[resumeId ? '--resume' : '--session-id', id],
    ],
    { ...scripted(modelUrl).env, CLAUDE_CODE_EMIT_SESSION_STATE_EVENTS: '1' },
  );

  let idle = false;
  let backgroundTasks = 0;
  program.onMessage((event) => {
    shownText(event).forEach(user.see);
    if (event.subtype === 'session_state_changed') idle = event.state === 'idle';
    if (event.subtype === 'background_tasks_changed') {
      // The end of a background command starts another turn.
      if (event.tasks.length < backgroundTasks) idle = false;
      backgroundTasks = event.tasks.length;
    }
    if (event.type === 'control_request' && event.request.subtype === 'can_use_tool') {
      const response = {
        subtype: 'success',
        request_id: event.request_id,
        response: decide(event.request, user),
      };
      program.send({ type: 'control_response', response });
    }
  });

  const type = (content: string): void => program.send({ type: 'user', message: { role: 'user', content } });

  async function prompt(content: string): Promise<void> {
    idle = false;
    type(content);
    await program.until(() => idle && backgroundTasks === 0);
  }

  return {
    id,
    prompt,
    steer: async (text) => type(text),
    compact: () => prompt('/compact'),
    interrupt: async () =>
      program.send({ type: 'control_request', request_id: randomUUID(), request: { subtype: 'interrupt' } }),
  };
}
