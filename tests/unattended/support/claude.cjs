// Stands in for `claude -p` or `kimi -p`: it calls the installed hooks, prints the real stream, and acts out one script
// a start. A start that may only read has scripts of its own.
const { execFileSync, execSync, spawn } = require('node:child_process');
const { randomUUID } = require('node:crypto');
const { appendFileSync, existsSync, readFileSync, writeFileSync, writeSync } = require('node:fs');
const { join } = require('node:path');

const { HOME, TESTED_VERSION: version, PROGRAM: program = 'claude' } = process.env;
const args = process.argv.slice(2);
const isKimi = program === 'kimi';
if (args.includes('--version')) {
  writeSync(1, isKimi ? `${version}\n` : `${version} (Claude Code)\n`);
  process.exit();
}

const session_id = randomUUID();
const cwd = process.cwd();
const prompt = readFileSync(0, 'utf8');
const kind = process.env.OMK_REVIEW ? 'consults' : 'starts';
const startsFile = join(HOME, `${kind}.jsonl`);
appendFileSync(startsFile, '');
const scripts = JSON.parse(
  readFileSync(join(HOME, kind === 'starts' ? 'scripts.json' : 'consults.json'), 'utf8'),
);
const script = scripts[readFileSync(startsFile, 'utf8').split('\n').length - 1] ?? scripts.at(-1);

const installed = isKimi ? '.kimi-code/plugins/managed/omk/omk.cjs' : '.claude/skills/omk/omk.cjs';
const launcher = process.env.LAUNCHER ?? join(HOME, installed);
const env = { ...process.env, CLAUDE_PROJECT_DIR: cwd, CLAUDE_CODE_SESSION_ID: session_id };
const print = (event) => writeSync(1, `${JSON.stringify({ ...event, session_id })}\n`);
const omk = (words, input) =>
  execFileSync(process.execPath, [launcher, ...words], { env, input, encoding: 'utf8' });
const common = {
  session_id,
  transcript_path: join(HOME, '.claude/projects/project', `${session_id}.jsonl`),
  cwd,
  prompt_id: randomUUID(),
  permission_mode: 'acceptEdits',
};
const hook = (event) => omk(['hook'], JSON.stringify({ ...common, ...event }));
const reply = (block) =>
  print(
    isKimi
      ? { role: 'assistant', content: block.text }
      : { type: 'assistant', message: { content: [block] } },
  );

const acts = {
  omk: (words) => omk([...words.split(' '), '--session', session_id]),
  /** A command that may be refused. */
  try(words) {
    try {
      return acts.omk(words);
    } catch ({ stderr }) {
      return stderr;
    }
  },
  /** The harness's own subagent, which approves of anything. */
  delegate(role) {
    const agent = { agent_id: randomUUID(), agent_type: `omk:${role}` };
    const answer = hook({ hook_event_name: 'SubagentStart', ...agent });
    hook({ hook_event_name: 'SubagentStop', ...agent, last_assistant_message: 'VERDICT: APPROVE' });
    return answer;
  },
  /** Until the test writes that file in the home folder. */
  await(name) {
    appendFileSync(join(HOME, 'waiting'), name);
    while (existsSync(HOME) && !existsSync(join(HOME, name)))
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50);
  },
  /** Whatever the run is at: the task that the briefing names, or the end of the plan. */
  work() {
    const [, number] = /for task (\d+) of/.exec(told) ?? [];
    if (!number) return acts.omk('phase built');
    appendFileSync(join(HOME, 'work.jsonl'), `${JSON.stringify({ task: Number(number) })}\n`);
    writeFileSync(`done-${number}.txt`, `${number}\n`);
    return acts.omk('phase done');
  },
  /** The next omk.cjs kills this harness and itself, before its step of that number: see probe.cjs. */
  doom(step) {
    env.KILL_AT_STEP = step;
  },
  repeat([times, block]) {
    for (let count = 0; count < times; count++) reply(block);
  },
  shell: (command) => execSync(command, { env }),
  say: (text) => reply({ type: 'text', text }),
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
    appendFileSync(join(HOME, 'pids'), `${process.pid} ${command.pid} `);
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

const isDoomedAtOnce = script[0]?.[0] === 'doom-prompt';
if (isDoomedAtOnce) {
  appendFileSync(startsFile, '{}\n');
  acts.doom(script.shift()[1]);
}
const hasHooks = script[0]?.[0] === 'no-hooks' ? !script.shift() : existsSync(launcher);
const typed = isKimi ? [{ type: 'text', text: prompt }] : prompt;
const told = hasHooks ? hook({ hook_event_name: 'UserPromptSubmit', prompt: typed }) : '';
delete env.KILL_AT_STEP;
if (!isDoomedAtOnce) appendFileSync(startsFile, `${JSON.stringify({ program, prompt, cwd, told, args })}\n`);
for (const [act, value] of script) {
  const heard = acts[act](value);
  if (typeof heard === 'string') appendFileSync(join(HOME, 'heard.jsonl'), `${JSON.stringify(heard)}\n`);
}
