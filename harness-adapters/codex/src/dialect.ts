import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import {
  answerOf,
  bodyOf,
  type Dialect,
  type EventBody,
  listOf,
  originOf,
  type Payload,
  recordOf,
  samplePrompt,
  textOf,
} from '@omk-skills/runtime';
import { ROLE_PREFIX, roleInWords } from './capabilities.ts';

/** Where our skills are installed, for the user and for the project. */
function skillFolders(cwd: string): string[] {
  const { CODEX_HOME, HOME, USERPROFILE } = process.env;
  const homes = new Set([resolve(CODEX_HOME || join(HOME || USERPROFILE || '', '.codex'))]);
  for (let dir = resolve(cwd); dir !== dirname(dir); dir = dirname(dir)) homes.add(join(dir, '.codex'));
  return [...homes].map((home) => join(home, 'skills/omk/skills')).filter((dir) => existsSync(dir));
}

/** Codex injects a skill for every `$name`, wherever it stands and whatever is meant by it, unless two have that name. */
function loadedIn(cwd: string): (prompt: string) => string[] {
  return (prompt) => {
    const names = [...new Set(prompt.match(/(?<=\$)[\w:-]+/g))];
    const folders = names.length > 0 ? skillFolders(cwd) : [];
    if (folders.length < 2) return names;
    return names.filter((name) => folders.filter((dir) => existsSync(join(dir, name))).length < 2);
  };
}

function parseBody(payload: Payload): EventBody | undefined {
  if (payload.hook_event_name !== 'PostToolUse')
    return bodyOf(payload, {
      loaded: loadedIn(originOf(payload).cwd),
      rolePrefix: ROLE_PREFIX,
      turnKey: 'turn_id',
    });
  if (!textOf(payload.tool_name).endsWith('request_user_input')) return undefined;
  const byQuestion = Object.values(recordOf(recordOf(payload.tool_response).answers));
  return {
    kind: 'answer',
    answers: byQuestion.map((answer) => listOf(recordOf(answer).answers).join(', ')).filter(Boolean),
  };
}

export const dialect: Dialect = {
  id: 'codex',
  parse: (payload) => {
    const body = parseBody(payload);
    return body && { ...originOf(payload), ...body };
  },
  format: answerOf,
  samplePrompt,
  // Past about 10,000 bytes the middle is cut out, in 0.177.3.
  contextBytes: 9500,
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
