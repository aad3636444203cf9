import { join } from 'node:path';
import type { Decision, Dialect, EventBody, Payload } from '@omk-skills/adapter-kit';
import type { Environment } from '@omk-skills/adapter-kit/basics';
import { asRecord, asText } from '@omk-skills/adapter-kit/basics';
import { capabilities, ID, roleInWords } from './capabilities.ts';
import { readAnswers } from './dialect/answers.ts';
import { isHiddenByClaudeBuild, parseSlashSkill } from './dialect/skills.ts';
import { steeredCancel } from './dialect/steering.ts';

/** `omk-skills run` sets it. Copilot's own rules can allow only all of `node`. */
export const ALLOW_VERIFY = 'OMK_ALLOW_VERIFY';

/** A stop's reason comes back as a prompt, with nothing else to tell it from the user's. */
const HELD = '[omk hook]\n';
const AUTOPILOT = 'You have not yet marked the task as complete using the task_complete tool.';

function parsePrompt(text: string): EventBody | undefined {
  if (text.startsWith(HELD) || text.startsWith(AUTOPILOT)) return undefined;
  const skill = parseSlashSkill(text);
  return skill
    ? { kind: 'prompt', text: skill.command, loaded: skill.isForeign ? [] : [skill.name] }
    : { kind: 'prompt', text, loaded: [] };
}

function parseTool({ toolName, toolArgs, toolResult }: Payload, env: Environment): EventBody | undefined {
  const { command, skill, requestedSchema } = asRecord(toolArgs);
  switch (toolName) {
    case 'bash':
    case 'powershell': {
      const shell = toolName === 'bash' ? 'posix' : 'powershell';
      return asText(command).includes('omk.cjs')
        ? { kind: 'shell', command: asText(command), shell, mayVerify: env[ALLOW_VERIFY] === '1' }
        : undefined;
    }
    case 'skill':
      return isHiddenByClaudeBuild(asText(skill), env)
        ? { kind: 'foreign-skill', name: asText(skill) }
        : undefined;
    // In autopilot it ends the work, and a stop after it cannot be held.
    case 'task_complete':
      return { kind: 'goal', status: 'complete' };
    case 'ask_user':
      return {
        kind: 'answer',
        answers: readAnswers(asText(asRecord(toolResult).textResultForLlm), requestedSchema),
      };
    default:
      return undefined;
  }
}

/** No payload names its event, so each is known by a field of its own. */
function parseBody(payload: Payload, env: Environment): EventBody | undefined {
  if ('toolName' in payload) return parseTool(payload, env);
  if ('prompt' in payload) return parsePrompt(asText(payload.prompt));
  if ('source' in payload) return { kind: 'session-start' };
  if ('trigger' in payload) return { kind: 'compacted' };
  if (!('stopReason' in payload)) return undefined;
  const cancel = steeredCancel(asText(payload.transcriptPath));
  return cancel
    ? { kind: 'prompt', text: cancel, loaded: [], steering: true }
    : { kind: 'stop', afterHold: payload.stop_hook_active === true };
}

function parse(payload: Payload, env: Environment): ReturnType<Dialect['parse']> {
  const [session, id] = [asText(payload.sessionId), asText(payload.agentId)];
  const cwd = asText(payload.cwd) || process.cwd();
  if (id === '') {
    const body = parseBody(payload, env);
    return body && { session, cwd, mute: body.kind === 'compacted', ...body };
  }
  if ('error' in payload) return { session: asText(payload.parentAgentId), cwd, kind: 'subagent-error', id };
  // A subagent has prompts, tools and stops of its own, under its own id.
  if (id === session) return undefined;
  const role = /:(.+)/.exec(asText(payload.agentType))?.[1];
  return 'response' in payload
    ? { session, cwd, kind: 'subagent-stop', id, role, report: asText(payload.response) }
    : { session, cwd, kind: 'subagent-start', id, role };
}

function formatDecision({ allow, hold, context, command }: Decision, payload: Payload): object | undefined {
  if (allow) return { permissionDecision: 'allow' };
  if (hold && 'toolName' in payload) return { permissionDecision: 'deny', permissionDecisionReason: hold };
  if (hold) return { decision: 'block', reason: HELD + hold };
  if (!context) return undefined;
  // The context has our own text of the skill, so the other build's is taken out.
  const skill = command && parseSlashSkill(asText(payload.prompt));
  return { additionalContext: context, modifiedPrompt: skill?.isForeign ? skill.command : undefined };
}

export const dialect: Dialect = {
  id: ID,
  markup: { tags: ['system_reminder', 'system_notification', 'skill-context'] },
  parse,
  // A line of progress before the answer is the only way to speak to the user.
  format: (decision, payload) => [
    ...(decision.notice ? [{ type: 'progress', message: decision.notice }] : []),
    ...[formatDecision(decision, payload) ?? []].flat(),
  ],
  samplePrompt: (cwd, sessionId, prompt) => JSON.stringify({ sessionId, timestamp: 0, cwd, prompt }),
  // 100 KB was seen to arrive whole, in 1.0.102.
  contextBytes: 60_000,
  slash: (command) => (capabilities.reservedNames.includes(command) ? undefined : command),
  sessionVariable: 'COPILOT_AGENT_SESSION_ID',
  role: roleInWords,
  moreTime: 'Give the shell tool `initial_wait: 600`.',
  wakesAfterBackgroundWork: true,
  // Only a stop's payload names it.
  findTranscript: ({ session }, { COPILOT_HOME, HOME, USERPROFILE }) => ({
    file: join(
      COPILOT_HOME || join(HOME || USERPROFILE || '', '.copilot'),
      'session-state',
      session,
      'events.jsonl',
    ),
    lag_ms: 2000,
    step_marks: ['{"type":"tool.execution_', '{"type":"abort"'],
  }),
  maxHolds: 8,
  // Over ACP it asks for no trust.
  unguardedBundle: '.github/skills/omk',
  remedies: {
    hooks:
      "Copilot CLI runs a project's hooks only in a folder that you trust. In a clone, run `omk-skills install --locked`. Start it in the project's root, trust the folder (with -p, add --trust-folder), and give the command again.",
  },
};
