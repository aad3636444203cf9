// Claude Code does not start under Wine, so its part is played: its payloads go to the installed hook command.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { User } from './user.ts';

export class Conversation {
  readonly id = randomUUID();
  readonly plugin: string;

  constructor(readonly user: User) {
    this.plugin = join(user.home, '.claude\\skills\\omk');
    user.env.CLAUDE_CODE_SESSION_ID = this.id;
  }

  /** Gives back the hook's answer, as JSON. */
  async hook(event: string, fields: object = {}) {
    const { hooks } = JSON.parse(readFileSync(join(this.plugin, 'hooks/hooks.json'), 'utf8'));
    const { command, args } = hooks[event][0].hooks[0];
    assert.equal(command, 'node');
    const payload = { hook_event_name: event, session_id: this.id, cwd: this.user.project, ...fields };
    const { status, stdout, output } = await this.user.node(
      args.map((word) => word.replace('${CLAUDE_PLUGIN_ROOT}', this.plugin)),
      { input: JSON.stringify(payload) },
    );
    assert.equal(status, 0, output);
    return JSON.parse(stdout || '{}');
  }

  /** Gives back what the model is told. */
  async prompt(prompt: string, fields: object = {}): Promise<string> {
    const answer = await this.hook('UserPromptSubmit', { prompt, ...fields });
    return answer.hookSpecificOutput?.additionalContext ?? '';
  }

  async stop(): Promise<{ isHeld: boolean; notice?: string }> {
    const answer = await this.hook('Stop', { last_assistant_message: 'Done.' });
    return { isHeld: Boolean(answer.hookSpecificOutput?.additionalContext), notice: answer.systemMessage };
  }

  tryOmk(...args: string[]) {
    return this.user.node([join(this.plugin, 'omk.cjs'), ...args]);
  }

  /** It has to succeed. */
  async omk(...args: string[]) {
    const { status, output } = await this.tryOmk(...args);
    assert.equal(status, 0, output);
    return output;
  }

  readRun() {
    return JSON.parse(this.user.read('.omk/state/skill-active.json'));
  }

  get runFile() {
    return join(this.user.project, '.omk\\state\\runs', `${this.readRun().run_id}.json`);
  }
}

export async function openConversation(files: Record<string, string | Buffer> = {}) {
  const user = new User(files);
  await user.cli('install', '--yes', '--harness', 'claude-code');
  return new Conversation(user);
}

export async function startRalph(files: Record<string, string | Buffer>) {
  const conversation = await openConversation(files);
  assert.match(await conversation.prompt('$ralph 修好 the sum'), /--run ralph-/);
  return conversation;
}
