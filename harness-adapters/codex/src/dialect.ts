import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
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
import { NO_EDITS, ROLE_PREFIX, roleInWords } from './capabilities.ts';
import { codexHomes } from './homes.ts';

/** The editor extension and the app put their context, under headings or in tags, before this line. */
const BEFORE_REQUEST = /^\s*[#<][\s\S]*\n## My request(?: for Codex)?:[ \t]*\r?\n?/;

/** Codex injects a skill for every `$name`, wherever it stands and whatever is meant by it, unless two have that name. */
function makeSkillFinder(cwd: string): (prompt: string) => string[] {
  return (prompt) => {
    const names = [...new Set(prompt.match(/(?<=\$)[\w:-]+/g))];
    const folders = (names.length > 0 ? codexHomes(cwd) : [])
      .map((home) => join(home, 'skills/omk/skills'))
      .filter((dir) => existsSync(dir));
    if (folders.length < 2) return names;
    return names.filter((name) => folders.filter((dir) => existsSync(join(dir, name))).length < 2);
  };
}

/** Codex parses a role's `sandbox_mode`, and does not enforce it. */
function readOnlyPatch(payload: Payload): EventBody | undefined {
  const type = asText(payload.agent_type);
  if (payload.tool_name !== 'apply_patch' || !type.startsWith(ROLE_PREFIX)) return undefined;
  const file = codexHomes(parseOrigin(payload).cwd)
    .map((home) => join(home, 'agents', `${type}.toml`))
    .find((path) => existsSync(path));
  const isReadOnly = file && readFileSync(file, 'utf8').includes(`\\n${NO_EDITS}\\n"`);
  return isReadOnly ? { kind: 'read-only-edit', role: type.slice(ROLE_PREFIX.length) } : undefined;
}

function parseBody(payload: Payload): EventBody | undefined {
  if (payload.hook_event_name === 'PreToolUse') return readOnlyPatch(payload);
  if (payload.hook_event_name === 'PostToolUse') return parseAnswer(payload);
  const loaded = makeSkillFinder(parseOrigin(payload).cwd);
  const body = parseEventBody(payload, { loaded, rolePrefix: ROLE_PREFIX, turnKey: 'turn_id' });
  if (body?.kind !== 'prompt') return body;
  const text = body.text.replace(BEFORE_REQUEST, '');
  const asked = new Set(text === body.text ? body.loaded : loaded(text));
  return { ...body, text, unasked: body.loaded.filter((name) => !asked.has(name)) };
}

function parseAnswer(payload: Payload): EventBody | undefined {
  if (!asText(payload.tool_name).endsWith('request_user_input')) return undefined;
  const byQuestion = Object.values(asRecord(asRecord(payload.tool_response).answers));
  return {
    kind: 'answer',
    answers: byQuestion.map((answer) => asList(asRecord(answer).answers).join(', ')).filter(Boolean),
  };
}

const STEP_MARKS = ['"type":"function_call', '"type":"custom_tool_call', '"type":"turn_aborted"'];

export const dialect: Dialect = {
  id: 'codex',
  markup: {
    tags: [
      'skill',
      'hook_prompt',
      'subagent_notification',
      'agent_message_board_notification',
      'turn_aborted',
      'user_shell_command',
      'environment_context',
      'codex_internal_context',
    ],
    // [$ralph](/path/to/SKILL.md)
    skillLinks: [/\[\$([^\s[\]]{1,64})\]\([^\n[\]]{0,999}?skill\.md\)/gi],
  },
  parse: (payload) => {
    const body = parseBody(payload);
    return body && { ...parseOrigin(payload), ...body };
  },
  format: (decision, payload) =>
    decision.hold && payload.hook_event_name === 'PreToolUse'
      ? {
          hookSpecificOutput: {
            hookEventName: 'PreToolUse',
            permissionDecision: 'deny',
            permissionDecisionReason: decision.hold,
          },
        }
      : formatAnswer(decision, payload),
  samplePrompt,
  // Past about 10,000 bytes the middle is cut out, in 0.177.3.
  contextBytes: 9500,
  findTranscript: ({ transcript: file }) =>
    file ? { file, lag_ms: 500, step_marks: STEP_MARKS } : undefined,
  // The terminal refuses an unknown slash command, so one that arrives was sent as plain text.
  slash: (command) => command,
  sessionVariable: 'CODEX_SESSION_ID',
  role: roleInWords,
  remedies: {
    hooks:
      'Codex runs hooks only once you approve them. Type /hooks, approve the omk entries, and give the command again.',
    writes: (root) =>
      `Codex's sandbox keeps the project's root read-only when Codex starts in a subfolder or an untrusted one. Start Codex in ${root} and trust it, then give the command again.`,
  },
};
