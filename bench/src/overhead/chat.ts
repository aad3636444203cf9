import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cleanEnv } from '../measure.ts';
import { makeRepository } from '../repository.ts';
import { writeFile } from '../skills.ts';

/** Where a bundle usually is, so that the length of a temp folder's path bears on no figure. */
const USUAL_PLACE = '/home/user/.claude/skills/omk';
const PROJECT = {
  'sum.js': 'module.exports = (a, b) => a - b;\n',
  // It counts its own runs, outside the project.
  'check.js':
    "require('node:fs').appendFileSync(__dirname + '.runs', '.');\nrequire('node:assert').strictEqual(require('./sum.js')(2, 3), 5);\n",
  'package.json': '{ "type": "commonjs" }\n',
  'omk.config.json': '{ "verify": "node check.js" }\n',
};

interface State {
  skill: string;
  status: string;
  artifacts: Record<string, string>;
  todos: { id: string }[];
  definition: { workflow: { artifacts: Record<string, { headings: string[] }> } };
}

/** A conversation in Claude Code, which keeps all that the runtime tells the main model, and counts its commands. */
export class Chat {
  readonly heard: string[] = [];
  commands = 0;
  private readonly session = randomUUID();

  constructor(
    private readonly launcher: string,
    readonly cwd: string,
  ) {
    makeRepository(cwd, PROJECT);
  }

  get state(): State {
    return JSON.parse(readFileSync(join(this.cwd, '.omk/state/skill-active.json'), 'utf8'));
  }

  get checkRuns(): number {
    return readFileSync(`${this.cwd}.runs`).length;
  }

  user(prompt: string): void {
    this.hear(this.hook('UserPromptSubmit', { prompt, prompt_id: randomUUID() }));
  }

  ask(question: string, answer: string): void {
    const tool_response = { answers: { [question]: answer } };
    this.hear(this.hook('PostToolUse', { tool_name: 'AskUserQuestion', tool_input: {}, tool_response }));
  }

  /** What the role is told, its brief with the diff, is not the main model's to read. */
  delegate(role: string, last_assistant_message = 'VERDICT: APPROVE'): void {
    const agent = { agent_id: randomUUID(), agent_type: `omk:${role}` };
    this.hook('SubagentStart', agent);
    this.hook('SubagentStop', { ...agent, stop_hook_active: false, last_assistant_message });
  }

  omk(line: string, fields?: object, expected = 0): void {
    const args = [...line.split(' '), ...(fields ? [JSON.stringify(fields)] : [])];
    const { status, text } = this.launch(args);
    if (status !== expected) throw new Error(`omk.cjs ${line} exited with ${status}:\n${text}`);
    this.commands++;
    this.hear(text);
  }

  fixTheCode(): void {
    this.edit('sum.js', 'module.exports = (a, b) => a + b;\n');
  }

  edit(path: string, text: string): void {
    writeFile(join(this.cwd, path), text);
  }

  writeArtifact(name: string): void {
    const { artifacts, definition } = this.state;
    const headings = definition.workflow.artifacts[name]?.headings ?? [];
    const text = headings.map((heading) => `## ${heading}\n- Two and three make five.\n`).join('\n');
    this.edit(artifacts[name] ?? name, text);
  }

  allDone(): object {
    return { todos: this.state.todos.map(({ id }) => ({ id, status: 'done' })) };
  }

  private hook(hook_event_name: string, fields: object): string {
    const { session: session_id, cwd } = this;
    const common = { session_id, cwd, transcript_path: join(cwd, 'none.jsonl'), permission_mode: 'default' };
    const { text } = this.launch(['hook'], JSON.stringify({ ...common, hook_event_name, ...fields }));
    return (text && JSON.parse(text).hookSpecificOutput?.additionalContext) || '';
  }

  private launch(args: string[], input = ''): { status: number | null; text: string } {
    const { cwd, session } = this;
    const env = { ...cleanEnv(dirname(cwd)), CLAUDE_PROJECT_DIR: cwd, CLAUDE_CODE_SESSION_ID: session };
    const options = { cwd, env, input, encoding: 'utf8' } as const;
    const { status, stdout, stderr } = spawnSync(process.execPath, [this.launcher, ...args], options);
    return { status, text: stderr + stdout };
  }

  private hear(text: string): void {
    // A failing check's log is the project's text.
    const ours = text.replace(/(?<=<omk-data name="log-excerpt">).*?(?=<\/omk-data>)/gs, '');
    if (ours) this.heard.push(ours.replaceAll(dirname(this.launcher), USUAL_PLACE).trim());
  }
}
