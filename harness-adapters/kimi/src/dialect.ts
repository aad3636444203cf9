import {
  type Decision,
  type Dialect,
  type EventBody,
  type Payload,
  parseOrigin,
  readContentText,
} from '@omk-skills/adapter-kit';
import { asRecord, asText } from '@omk-skills/adapter-kit/basics';
import { hasActiveGoal } from './active-goal.ts';
import { capabilities, roleInWords } from './capabilities.ts';
import { findTranscript, sessionFolder } from './session-folder.ts';

const LOADED = /<skill-loaded name="([^"]*)"(?:[^>]{0,2000}? args="([^"]*)")?/g;
const ENTITIES: Record<string, string> = { '&lt;': '<', '&gt;': '>', '&quot;': '"', '&amp;': '&' };
/** Kimi discards the output of every other event. */
const ANSWERED = ['SessionStart', 'UserPromptSubmit', 'Stop', 'PreToolUse'];
/** The field of each tool that holds a subagent's prompt. */
const PROMPT_FIELDS: Record<string, string> = { Agent: 'prompt', AgentSwarm: 'prompt_template' };

function parseBody(payload: Payload): EventBody | undefined {
  const event = payload.hook_event_name;
  if (payload.agent_id && payload.agent_id !== 'main')
    // All that a subagent leaves when it fails or is stopped.
    return event === 'StopFailure' || event === 'Interrupt'
      ? { kind: 'subagent-stop', id: '', report: '' }
      : undefined;
  // At its start and its end a subagent has no id, only its role's name.
  const role = asText(payload.agent_name);
  const text = readContentText(payload.prompt);
  switch (event) {
    case 'SessionStart':
      return { kind: 'session-start' };
    case 'PostCompact':
      return { kind: 'compacted' };
    case 'UserPromptSubmit':
      return {
        kind: 'prompt',
        text,
        loaded: [...text.matchAll(LOADED)].map(([, name = '']) => name),
        steering: false,
      };
    // What is sent into a running turn reaches no other hook. A held stop's reason may be queued too.
    case 'UserPromptQueued':
      return text.includes('[omk]') ? undefined : { kind: 'prompt', text, loaded: [], queued: true };
    case 'TurnStarted':
      // Stop comes between only some of a goal's turns, so those are counted here.
      if (payload.origin_name === 'goal_continuation') return { kind: 'stop' };
      return payload.origin_kind === 'skill_activation' ? slashCommand(text) : undefined;
    case 'Stop':
      if (hasActiveGoal(asText(payload.transcript_path))) return { kind: 'goal-goes-on' };
      return { kind: 'stop', afterHold: payload.stop_hook_active === true };
    case 'SubagentStart':
      return { kind: 'subagent-start', id: role, role, prompt: text };
    case 'SubagentStop':
      return { kind: 'subagent-stop', id: role, role, report: asText(payload.response) };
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
    case 'PreToolUse Agent':
    case 'PreToolUse AgentSwarm':
      return { kind: 'delegation', role: asText(asRecord(tool_input).subagent_type) };
    case 'PreToolUse Bash':
    case 'PreToolUse Write':
    case 'PreToolUse Edit':
      return { kind: 'action' };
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
  const { hook_event_name: hookEventName } = payload;
  // A `message` is shown to the user, and `additionalContext` is not. Any other output would reach the model as it is.
  if (hookEventName === 'UserPromptSubmit' && (context || notice))
    return { hookSpecificOutput: { hookEventName, ...command, additionalContext: context, message: notice } };
  if (notice) console.error(notice);
  if (!context) return undefined;
  if (hookEventName === 'SessionStart')
    return { hookSpecificOutput: { hookEventName, additionalContext: context } };
  return addToPrompt(context, payload);
}

function addToPrompt(context: string, { tool_name, tool_input }: Payload): object | undefined {
  const field = PROMPT_FIELDS[asText(tool_name)];
  const input = asRecord(tool_input);
  if (!field || !input[field]) return undefined;
  return { hookSpecificOutput: { updatedInput: { ...input, [field]: `${input[field]}\n\n${context}` } } };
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
        mute: !ANSWERED.includes(asText(payload.hook_event_name)) || payload.stop_hook_active === true,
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
  // About the most that was seen to arrive whole, in 2.11.1.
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
  maxHolds: 1,
  wakesAfterBackgroundWork: true,
  findTranscript,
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
