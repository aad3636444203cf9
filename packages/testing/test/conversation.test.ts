import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { chatCompletions, defineDriver, step } from '@omk-skills/adapter-kit/driver';
import { expect, onTestFinished, test } from 'vitest';
import { createSandbox } from '../src/index.ts';

async function makeSandbox(parent = tmpdir()) {
  const sandbox = await createSandbox({ parent, path: process.env.PATH });
  onTestFinished(sandbox.remove);
  return sandbox;
}

/** Opens a conversation with a harness whose whole behaviour is `run`. */
async function converse(run, options = {}, executable = 'node') {
  const driver = defineDriver({
    id: 'toy',
    executable,
    wire: chatCompletions,
    identify: ({ body }) => ({ agent: body.agent, id: 'same for all' }),
    translate: (action) => (action.kind === 'delegate' ? [step.call('spawn', {})] : undefined),
    async launch({ modelUrl, start }) {
      const send = async (agent, ...messages) => {
        const body = JSON.stringify({ agent, messages });
        const response = await fetch(`${modelUrl}/chat/completions`, { method: 'POST', body });
        return `${response.status} ${await response.text()}`;
      };
      return { id: 'toy-1', prompt: () => run(send, start) };
    },
  });
  const chat = await driver.open(await makeSandbox(), options);
  onTestFinished(() => chat.close());
  return chat;
}

const user = (content) => ({ role: 'user', content });

test('new text counts a repeated message, and leaves out what the model said', async () => {
  const chat = await converse(async (send) => {
    await send('main', user('task'), user('again'));
    const reply = { role: 'assistant', content: 'mine' };
    await send('main', user('again'), user('task'), reply, { role: 'tool', content: '"out"' }, user('again'));
  });
  const { requests } = await chat.prompt('');
  expect(requests[1]).toMatchObject({ newText: '"out"\nagain', toolResult: '"out"' });
  expect(requests[1].text).toContain('mine');
});

test('side requests and subagents do not use up the main steps', async () => {
  const replies = [];
  const chat = await converse(async (send) => {
    for (const agent of ['side', 'main', 'subagent', 'main', 'subagent', 'main', 'main']) {
      replies.push(await send(agent, user('the same task')));
    }
  });
  const turn = await chat.prompt('', [
    step.delegate('first', 'the same task', [step.say('one')]),
    async () => [step.delegate('second', 'the same task', [step.say('two')]), step.say('done')],
  ]);
  const expected = ['summary', 'spawn', '"one"', 'spawn', '"two"', '"done"', 'nothing more'];
  expect(replies).toEqual(expected.map((text) => expect.stringContaining(text)));
  expect(turn.requests.flatMap(({ role }) => role ?? [])).toEqual(['first', 'second']);
  expect(turn.sideRequests).toHaveLength(1);
});

test('a refusal lasts for its turn only', async () => {
  const statuses = [];
  const chat = await converse(async (send) => {
    statuses.push((await send('main')).slice(0, 3), (await send('main')).slice(0, 3));
  });
  expect((await chat.prompt('', [step.fail('no'), step.say('never')])).unusedSteps).toBe(1);
  await chat.prompt('');
  expect(statuses).toEqual(['402', '402', '200', '200']);
});

test('a step that throws, or that the harness cannot play, fails the turn', async () => {
  const chat = await converse((send) => send('main'));
  await expect(chat.prompt('', [() => Promise.reject(new Error('my own'))])).rejects.toThrow('my own');
  await expect(chat.prompt('', [step.setGoal('x')])).rejects.toThrow('toy cannot play this step');
});

test('a turn that hangs is ended, and its process with it', async () => {
  let pid = 0;
  const hang = (_, start) => {
    const program = start(['-e', 'process.stdin.resume()'], {});
    pid = program.pid;
    return program.until(() => false);
  };
  await expect((await converse(hang, { timeoutMs: 50 })).prompt('')).rejects.toThrow(
    'had not ended after 50 ms',
  );
  expect(() => process.kill(pid, 0)).toThrow('ESRCH');
});

test('a harness that dies or is missing says so', async () => {
  const die = (_, start) =>
    start(['-e', 'console.error("bad config"); process.exitCode = 3'], {}).until(() => false);
  await expect((await converse(die)).prompt('')).rejects.toThrow('node exited with 3.\nbad config');
  await expect((await converse(die, {}, 'no-such-harness')).prompt('')).rejects.toThrow(
    'Cannot find "no-such-harness"',
  );
});

test('a sandbox inside a repository has a project of its own', async () => {
  const { project, env, remove } = await makeSandbox((await makeSandbox()).project);
  expect(execFileSync('git', ['rev-parse', '--show-toplevel'], { cwd: project, env, encoding: 'utf8' })).toBe(
    `${project}\n`,
  );
  await remove();
  expect(existsSync(project)).toBe(false);
});
