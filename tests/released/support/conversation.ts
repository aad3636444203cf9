import assert from 'node:assert';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { runNode } from '../../support/run-node.ts';

const SESSION = '5b0c1f0e-7a52-4c1d-9e0b-3f6f1d2a8c44';

/** A conversation in Claude Code, played against a built omk.cjs. */
export function conversation(launcher: string, project: string, home: string) {
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    USERPROFILE: home,
    CLAUDE_PROJECT_DIR: project,
    CLAUDE_CODE_SESSION_ID: SESSION,
  };
  const spawn = (args: string[], input = '') =>
    runNode({ argv: [launcher, ...args], cwd: project, env, input });
  const hook = (hook_event_name: string, fields: object) => {
    const common = { session_id: SESSION, transcript_path: join(home, 'transcript.jsonl'), cwd: project };
    const payload = { ...common, permission_mode: 'default', hook_event_name, ...fields };
    return spawn(['hook'], JSON.stringify(payload)).stdout;
  };
  const exits = (status: number, words: (string | object)[]) => {
    const result = spawn(words.map((word) => (typeof word === 'string' ? word : JSON.stringify(word))));
    assert.equal(result.status, status, `${JSON.stringify(words)}\n${result.stdout}${result.stderr}`);
    return result.stdout;
  };
  const state = (name = 'skill-active') =>
    JSON.parse(readFileSync(join(project, `.omk/state/${name}.json`), 'utf8'));
  const write = (path: string, text: string) => {
    mkdirSync(dirname(join(project, path)), { recursive: true });
    writeFileSync(join(project, path), text);
  };
  return {
    project,
    state,
    write,
    user: (prompt: string) => hook('UserPromptSubmit', { prompt, prompt_id: crypto.randomUUID() }),
    /** Whether the model is sent back to work. */
    isHeld: (last_assistant_message = 'All done.') =>
      hook('Stop', { last_assistant_message, stop_hook_active: false, background_tasks: [] }).includes(
        'additionalContext',
      ),
    omk: (...words: (string | object)[]) => exits(0, words),
    refused: (...words: (string | object)[]) => exits(1, words),
    delegate(role: string, last_assistant_message: string) {
      const agent = { agent_id: crypto.randomUUID(), agent_type: `omk:${role}` };
      hook('SubagentStart', agent);
      hook('SubagentStop', { ...agent, stop_hook_active: false, last_assistant_message });
    },
    /** Writes an artifact of the latest run, with text under each heading. */
    writeArtifact(name: string, headings: string[]) {
      write(state().artifacts[name], headings.map((heading) => `## ${heading}\n- Text.\n`).join('\n'));
    },
  };
}
