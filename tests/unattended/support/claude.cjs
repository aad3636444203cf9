// Stands in for `claude -p`: it calls the installed hooks, prints the real stream, and acts out one script a start.
const { execFileSync, execSync, spawn } = require('node:child_process');
const { randomUUID } = require('node:crypto');
const { appendFileSync, readFileSync, writeSync } = require('node:fs');
const { join } = require('node:path');

const { HOME, TESTED_VERSION } = process.env;
if (process.argv.includes('--version')) {
  writeSync(1, `${TESTED_VERSION} (Claude Code)\n`);
  process.exit();
}

const session_id = randomUUID();
const cwd = process.cwd();
const prompt = readFileSync(0, 'utf8');
const startsFile = join(HOME, 'starts.jsonl');
appendFileSync(startsFile, '');
const scripts = JSON.parse(readFileSync(join(HOME, 'scripts.json'), 'utf8'));
const script = scripts[readFileSync(startsFile, 'utf8').split('\n').length - 1] ?? scripts.at(-1);

const launcher = process.env.LAUNCHER ?? join(HOME, '.claude/skills/omk/omk.cjs');
const env = { ...process.env, CLAUDE_PROJECT_DIR: cwd, CLAUDE_CODE_SESSION_ID: session_id };
const print = (event) => writeSync(1, `${JSON.stringify({ ...event, session_id })}\n`);
const omk = (args, input) =>
  execFileSync(process.execPath, [launcher, ...args], { env, input, encoding: 'utf8' });
const common = {
  session_id,
  transcript_path: join(HOME, '.claude/projects/project', `${session_id}.jsonl`),
  cwd,
  prompt_id: randomUUID(),
  permission_mode: 'acceptEdits',
};
const hook = (event) => omk(['hook'], JSON.stringify({ ...common, ...event }));

const acts = {
  omk: (words) => omk(words.split(' ')),
  shell: (command) => execSync(command, { env }),
  say: (text) => print({ type: 'assistant', message: { content: [{ type: 'text', text }] } }),
  stop: () =>
    hook({
      hook_event_name: 'Stop',
      stop_hook_active: false,
      last_assistant_message: 'Done.',
      background_tasks: [],
      session_crons: [],
    }),
  /** A harness that the model starts from its shell. */
  nested: (prompt) => hook({ hook_event_name: 'UserPromptSubmit', session_id: 'nested', prompt }),
  result: (fields) => print({ type: 'result', subtype: 'success', ...fields }),
  crash(message) {
    writeSync(2, `${message}\n`);
    process.exit(7);
  },
  /** With a command in a process group of its own, as harnesses start them. */
  hang() {
    const command = spawn('sleep', ['600'], { detached: true, stdio: 'ignore' });
    appendFileSync(join(HOME, 'pids'), `${process.pid} ${command.pid}`);
  },
};

// What another conversation in the project does before this one's first hook.
while (script[0]?.[0] === 'meanwhile') {
  const other = {
    ...common,
    session_id: 'other',
    hook_event_name: 'UserPromptSubmit',
    prompt: script.shift()[1],
  };
  execFileSync(process.execPath, [launcher, 'hook'], {
    env: { HOME, PATH: process.env.PATH, CLAUDE_PROJECT_DIR: cwd },
    input: JSON.stringify(other),
  });
}

const told =
  script[0]?.[0] === 'no-hooks' ? script.shift() : hook({ hook_event_name: 'UserPromptSubmit', prompt });
appendFileSync(startsFile, `${JSON.stringify({ prompt, cwd, told, args: process.argv.slice(2) })}\n`);
for (const [act, value] of script) acts[act](value);
