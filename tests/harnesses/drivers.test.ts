import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listLoaded } from '@omk-skills/adapter-codex/driver';
import { step } from '@omk-skills/adapter-kit/driver';
import { describe, expect, test } from 'vitest';
import { writeFiles } from './support/files.ts';
import {
  claudeCode,
  codex,
  deepseekHarness,
  eachHarness,
  kimi,
  open,
  requireHarnesses,
  sandboxFor,
} from './support/harnesses.ts';
import { installPlainPlugin } from './support/plain-plugin.ts';

async function begin(driver, options = {}) {
  const sandbox = await sandboxFor(driver);
  const chat = await open(driver, sandbox, options);
  installPlainPlugin(driver, sandbox);
  return { sandbox, chat };
}

const review = (verdict, options = {}) =>
  step.delegate('critic', 'Review the change.', [step.shell('echo looked'), step.say(verdict)], options);

async function expectWork({ sandbox, chat }) {
  const turn = await chat.prompt('Say "你好".', [
    step.shell(`printf '"%s"\\n' $((6 * 7))`),
    ({ toolResult }) => step.write('notes/answer.txt', `${/"\d+"/.exec(toolResult)}\n`),
    step.shell('cp notes/answer.txt first.txt'),
    step.write('notes/answer.txt', 'replaced\n'),
    review('First verdict.'),
    review('Second verdict.'),
    step.say('All done.'),
  ]);
  expect(turn.requests[0].newText).toContain('Say "你好".');
  expect(turn.requests[1].newText).not.toContain('Say "你好".');
  expect(turn.received).toContain('A word from the hook.');
  expect(readFileSync(join(sandbox.project, 'first.txt'), 'utf8')).toBe('"42"\n');
  expect(readFileSync(join(sandbox.project, 'notes/answer.txt'), 'utf8')).toBe('replaced\n');

  const critic = turn.requests.filter(({ role }) => role === 'critic');
  expect(critic).toHaveLength(4);
  expect(critic[0].text).toContain('You are the critic.');
  expect(critic[1].toolResult).toContain('looked');
  expect(turn.received).toMatch(/First verdict\..*Second verdict\./s);
  expect(turn).toMatchObject({ shown: expect.stringContaining('All done.'), approvals: [], unusedSteps: 0 });
}

eachHarness(
  (driver) => {
    test('plays every step that it says it can, in one conversation', async () => {
      const { sandbox, chat } = await begin(driver);
      await expectWork({ sandbox, chat });
      expect((await chat.prompt(driver.slash('greet', 'Ada'))).received).toContain('The body of greet.');

      const resultOf = async (action) => (await chat.prompt('Go on.', [action])).requests[1].toolResult;
      const ask = (answer) => resultOf(step.ask('Which?', ['Red', 'Blue'], answer));
      if (driver.can.ask) {
        expect(await ask({ choose: 'Blue' })).toContain('Blue');
        expect(await ask({ dismiss: true })).toMatch(/closed|dismissed|cancelled/);
      }
      if (driver.can.typedAnswer) expect(await ask({ type: 'Green, please' })).toContain('Green, please');
      if (driver.can.backgroundDelegation) {
        const slow = [step.shell('sleep 1'), step.say('Late verdict.')];
        const turn = await chat.prompt('Go on.', [
          step.delegate('critic', 'Take your time.', slow, { background: true }),
        ]);
        expect(turn.requests.filter(({ role }) => role === 'critic')).toHaveLength(2);
        expect(turn.requests.at(-1).newText).toMatch(/notification.*completed/s);
      }
      if (driver !== codex) {
        const input = { command: 'sleep 1', description: 'Wait', run_in_background: true };
        const turn = await chat.prompt('Go on.', [
          step.call(driver === deepseekHarness ? 'bash' : 'Bash', input),
        ]);
        expect(turn.requests.at(-1).newText).toContain('completed');
      }
      if (driver.can.goal) {
        const steps = [
          step.setGoal('Count.'),
          step.say('One.'),
          step.say('Two.'),
          step.updateGoal('complete'),
        ];
        expect((await chat.prompt('Go on.', steps)).requests.at(-1).toolResult).toContain('Goal completed');
      }
      expect((await chat.prompt('Go on.', [step.interrupt(), step.say('Never.')])).unusedSteps).toBe(1);
      expect((await chat.prompt('Go on.', [step.fail('Out of order.')])).shown).toContain('Out of order.');

      await chat.resume();
      expect((await chat.prompt('Still there?')).requests[0].text).toContain('First verdict.');
      await chat.compact();
      const after = await chat.prompt('And now?', driver.can.skillTool ? [step.loadSkill('greet')] : []);
      expect(after.requests[0].text).toContain('The user and the assistant did some work.');
      expect(after.requests[0].text).not.toContain('First verdict.');
      if (driver.can.skillTool) expect(after.requests[1].newText).toContain('The body of greet.');
    });

    test('launches in a subfolder, keeps to its sandbox, and ends a turn that runs away', async () => {
      const { sandbox, chat } = await begin(driver, {
        folder: 'packages/app',
        maxRequests: 3,
        allowShell: false,
      });
      writeFiles(sandbox.project, { 'packages/app/try.sh': 'pwd; touch ~/outside' });
      const turn = await chat.prompt('Where are you?', [step.shell('sh try.sh')]);
      expect(turn.requests[1].toolResult).toContain(join(sandbox.project, 'packages/app'));
      // Two harnesses confine a command, and the other two ask about it.
      expect(existsSync(join(sandbox.home, 'outside'))).toBe(![codex, deepseekHarness].includes(driver));
      expect(turn.approvals).toHaveLength([claudeCode, kimi].includes(driver) ? 1 : 0);

      const forever = () => [step.shell('true'), forever];
      await expect(chat.prompt('Loop.', [forever])).rejects.toThrow('had not ended after 3 requests');
    });
  },
  [claudeCode, codex, deepseekHarness, kimi],
);

describe('codex', () => {
  requireHarnesses(codex);

  test('plays the same steps with a model that calls tools directly', async () => {
    await expectWork(await begin(codex, { model: 'gpt-5.5' }));
  });

  test('lists what it loads, and skips hooks that are not approved', async () => {
    const { sandbox, chat } = await begin(codex, { trustHooks: false });
    writeFiles(sandbox.home, { '.codex/skills/broken/SKILL.md': 'No frontmatter.' });
    const { skills, hooks, problems } = await listLoaded(sandbox);
    expect(skills.map(({ name }) => name)).toContain('greet');
    expect(hooks).toMatchObject([{ eventName: 'userPromptSubmit', trustStatus: 'untrusted' }]);
    expect(problems).toEqual([expect.stringContaining('broken/SKILL.md')]);
    expect((await chat.prompt('Hello.')).received).not.toContain('A word from the hook.');
  });
});
