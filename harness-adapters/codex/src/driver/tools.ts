import { randomBytes } from 'node:crypto';
import { type ModelRequest, type Step, step, type ToolAction } from '@omk-skills/adapter-kit/driver';
import { ROLE_PREFIX } from '../capabilities.ts';

// Longer than a turn may take, so that a call returns only when it has finished.
const WAIT_MS = 600_000;

/** The default model calls tools from JavaScript; older ones call them directly. */
function inCodeMode(request: ModelRequest): boolean {
  return request.tools.includes('exec');
}

function runCode(code: string): Step {
  return step.call('exec', `// @exec: {"yield_time_ms": ${WAIT_MS}}\n${code}`);
}

function shell(command: string): Step {
  // A login shell would replace the sandbox's PATH with the system's.
  const input = { cmd: command, login: false, yield_time_ms: WAIT_MS };
  const code = `let result = await tools.exec_command(${JSON.stringify(input)});
let output = result.output;
while (result.session_id !== undefined) {
  result = await tools.write_stdin({ session_id: result.session_id, yield_time_ms: ${WAIT_MS} });
  output += result.output;
}
text(output + "\\nExit code " + result.exit_code);`;
  return (request) => (inCodeMode(request) ? runCode(code) : step.call('exec_command', input));
}

/** A patch always ends the file with a newline. */
function write(path: string, content: string): Step {
  const lines = content.replace(/\n$/, '').split('\n');
  const patch = [
    '*** Begin Patch',
    `*** Add File: ${path}`,
    ...lines.map((line) => `+${line}`),
    '*** End Patch',
  ].join('\n');
  return (request) =>
    inCodeMode(request)
      ? runCode(`text(await tools.apply_patch(${JSON.stringify(patch)}));`)
      : step.call('apply_patch', patch);
}

function delegate(role: string, message: string): Step {
  const task = { agent_type: ROLE_PREFIX + role, message };
  const name = `task_${randomBytes(4).toString('hex')}`;
  const version2 = [
    step.call('spawn_agent', { ...task, task_name: name, fork_turns: 'none' }, 'collaboration'),
    // A wait lasts until the next message, so there must be none for a subagent that failed or has answered.
    ({ toolResult, newText }: ModelRequest) =>
      toolResult.includes(name) && !newText.includes('FINAL_ANSWER')
        ? step.call('wait_agent', { timeout_ms: WAIT_MS }, 'collaboration')
        : [],
  ];
  const version1 = [
    step.call('spawn_agent', task, 'multi_agent_v1'),
    ({ toolResult }: ModelRequest) => {
      const id = /"agent_id":"([^"]+)"/.exec(toolResult)?.[1];
      return id ? step.call('wait_agent', { targets: [id], timeout_ms: WAIT_MS }, 'multi_agent_v1') : [];
    },
  ];
  return (request) => (inCodeMode(request) ? version2 : version1);
}

export function translate(action: ToolAction): Step[] | undefined {
  switch (action.kind) {
    case 'shell':
      return [shell(action.command)];
    case 'write':
      return [write(action.path, action.content)];
    case 'delegate':
      return action.background ? undefined : [delegate(action.role, action.prompt)];
    default:
      return undefined;
  }
}
