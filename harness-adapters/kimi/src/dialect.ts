import {
  type Decision,
  type Dialect,
  type EventBody,
  type Payload,
  parseOrigin,
  readContentText,
} from '@omk-skills/adapter-kit';
import { asRecord, asText } from '@omk-skills/adapter-kit/basics';
import { capabilities, roleInWords } from './capabilities.ts';
import { sessionFolder } from './session-folder.ts';

const LOADED = /<skill-loaded name="([^"]*)"(?:[^>]{0,2000}? args="([^"]*)")?/g;
const ENTITIES: Record<string, string> = { '&lt;': '<', '&gt;': '>', '&quot;': '"', '&amp;': '&' };
/** Kimi discards the output of every other event. */
const HEARD = ['UserPromptSubmit', 'Stop', 'PreToolUse'];

function parseBody(payload: Payload): EventBody | undefined {
  // A subagent has no id, only its role's name.
  const role = asText(payload.agent_name);
  switch (payload.hook_event_name) {
    case 'SessionStart':
      return { kind: 'session-start' };
    case 'PostCompact':
      return { kind: 'compacted' };
    case 'UserPromptSubmit': {
      const text = readContentText(payload.prompt);
      return {
        kind: 'prompt',
        text,
        loaded: [...text.matchAll(LOADED)].map(([, name = '']) => name),
        steering: payload.is_steer === true,
      };
    }
    case 'TurnStarted':
      return payload.origin_kind === 'skill_activation' ? slashCommand(asText(payload.prompt)) : undefined;
    case 'Stop':
      return { kind: 'stop', maybeSubagent: true };
    case 'SubagentStart':
      return { kind: 'subagent-start', id: role, role };
    case 'SubagentStop':
      return { kind: 'subagent-stop', id: role, role, report: asText(payload.response) };
    // All that a failed subagent leaves.
    case 'StopFailure':
      return { kind: 'subagent-stop', id: '', report: '' };
    default:
      return parseTool(payload);
  }
}

/** The command as typed, from the skill text that it was expanded to. */
function slashCommand(expanded: string): EventBody | undefined {
  const [[, name, args = ''] = []] = expanded.matchAll(LOADED);
  const task = args.replace(/&(?:lt|gt|quot|amp);/g, (entity) => ENTITIES[entity] ?? entity);
  return name ? { kind: 'prompt', text: `/skill:${name} ${task}`, loaded: [name] } : undefined;
}

function parseTool({ hook_event_name, tool_name, tool_input, tool_output }: Payload): EventBody | undefined {
  switch (`${hook_event_name} ${tool_name}`) {
    case 'PreToolUse UpdateGoal': {
      const status = (['active', 'complete', 'blocked'] as const).find(
        (known) => known === asRecord(tool_input).status,
      );
      return status && { kind: 'goal', status };
    }
    case 'PostToolUse CreateGoal':
      return { kind: 'goal', status: 'active' };
    case 'PostToolUse AskUserQuestion':
      return { kind: 'answer', answers: Object.values(asRecord(asRecord(tool_output).answers)).map(asText) };
    default:
      return undefined;
  }
}

function format({ hold, context, notice, command }: Decision, payload: Payload): object | undefined {
  if (hold) return { hookSpecificOutput: { permissionDecision: 'deny', permissionDecisionReason: hold } };
  // The user sees this message too. Any other output, even `{}`, would reach the model as it is.
  const message = [context, notice].filter(Boolean).join('\n\n');
  if (message && payload.hook_event_name === 'UserPromptSubmit')
    return { hookSpecificOutput: { hookEventName: 'UserPromptSubmit', ...command, message } };
  if (notice) console.error(notice);
  return undefined;
}

export const dialect: Dialect = {
  id: 'kimi',
  markup: {
    tags: ['system-reminder', 'hook_result', 'skill-loaded', 'plugin-instructions', 'cron-fire'],
    introductions: ['user activated the skill', 'skill tool loaded', 'skill "'],
  },
  parse: (payload, env) => {
    const body = parseBody(payload);
    const { session, cwd } = parseOrigin(payload);
    return (
      body && {
        session,
        cwd: sessionFolder(env, session) ?? cwd,
        mute: !HEARD.includes(asText(payload.hook_event_name)),
        ...body,
      }
    );
  },
  format,
  samplePrompt: (cwd, session, text) =>
    JSON.stringify({
      hook_event_name: 'UserPromptSubmit',
      session_id: session,
      cwd,
      prompt: [{ type: 'text', text }],
    }),
  // The most that was seen to arrive whole, in 2.1.0.
  contextBytes: 60_000,
  slash: (command) =>
    command.startsWith('skill:')
      ? command.slice('skill:'.length)
      : capabilities.reservedNames.includes(command)
        ? undefined
        : command,
  projectBundle: '.kimi-code',
  role: roleInWords,
  // In seconds, and the most that it takes. A command that runs out of time goes on where a stop hook cannot see it.
  moreTime: 'Give the shell tool `timeout: 300`, since its default is 60 s.',
  briefsLate: true,
  showsContext: true,
  wakesAfterBackgroundWork: true,
  goal: {
    start:
      'Unless a goal is active, call CreateGoal now with the objective "Finish the omk run" and `replace: true`, so that the work goes on across turns.',
    ask: 'Leave the goal active while you ask with AskUserQuestion. Only for a question in plain text, first call UpdateGoal with the status "blocked", so that no new turn starts.',
    suspend:
      'Now call UpdateGoal with the status "blocked", so that no new turn starts, and then end your turn.',
    // `kimi -p` may exit as soon as the goal ends, in the middle of the turn.
    finish:
      'Unless you hand off or start a new goal, call UpdateGoal with the status "complete", after your final report.',
  },
};
