import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { openConversation, startRalph } from './support/conversation.ts';
import { FIXED_SUM, SUM_PROJECT } from './support/user.ts';

test('a whole $ralph: the test fails, the stop is held, the fix passes, and `report` tells it', async () => {
  const conversation = await startRalph(SUM_PROJECT);
  const { user } = conversation;
  const failed = await conversation.tryOmk('verify');
  assert.equal(failed.status, 1, failed.output);
  assert.match(failed.output, /FAIL npm run test[\s\S]*adds 二/);
  assert.equal((await conversation.stop()).isHeld, true);
  assert.match((await conversation.tryOmk('phase', 'complete')).output, /Refused/);

  user.write({ 'sum.js': FIXED_SUM });
  await conversation.tryOmk('phase', 'verifying');
  assert.match(await conversation.omk('verify'), /PASS npm run test/);
  const reviewer = { agent_type: 'omk:architect', agent_id: 'a1' };
  await conversation.hook('SubagentStart', reviewer);
  await conversation.hook('SubagentStop', {
    ...reviewer,
    last_assistant_message: 'Sound.\r\n\r\nVERDICT: APPROVE',
  });
  await conversation.omk('phase', 'complete');
  assert.equal((await conversation.stop()).isHeld, false);

  const report = JSON.parse(await user.cli('report', '--json'));
  assert.equal(report.status, 'complete');
  assert.deepEqual(
    report.files.map(({ path }) => path),
    ['sum.js'],
  );
  assert.match(await user.cli('report'), /修好 the sum/);
});

test('our command is approved in each spelling of its path, and nothing else is', async () => {
  const conversation = await openConversation();
  const launcher = join(conversation.plugin, 'omk.cjs');
  const slashed = launcher.replaceAll('\\', '/');
  const gitBash = `/${slashed[0].toLowerCase()}${slashed.slice(2)}`;
  conversation.user.write({ 'omk.cjs': '' });
  const cases = [
    ['Bash', `"${slashed}" read`, true],
    ['Bash', `"${launcher}" read`, true],
    ['Bash', `"${slashed.toLowerCase()}" read`, true],
    ['Bash', `"${gitBash}" read`, true],
    ['PowerShell', `'${launcher.toLowerCase()}' read`, true],
    // There it means C:\c\…
    ['PowerShell', `"${gitBash}" read`, false],
    // There it means a folder of Git's.
    ['Bash', `"${slashed.slice(2)}" read`, false],
    ['Bash', `"${gitBash}" verify`, false],
    ['Bash', `"${gitBash}" read; echo`, false],
    ['Bash', `"${join(conversation.user.project, 'omk.cjs')}" read`, false],
  ];
  for (const [tool_name, words, isAllowed] of cases) {
    const answer = await conversation.hook('PreToolUse', {
      tool_name,
      tool_input: { command: `node ${words}` },
    });
    assert.equal(
      answer.hookSpecificOutput?.permissionDecision === 'allow',
      isAllowed,
      `${tool_name}: ${words}`,
    );
  }
});

test('the home folder is known in any case, and does not claim a project below it', async () => {
  const conversation = await openConversation({
    ...SUM_PROJECT,
    '../.git/HEAD': 'ref: refs/heads/dotfiles\n',
  });
  const { home, project } = conversation.user;
  assert.match(
    await conversation.prompt('$ralph tidy', { cwd: home.toLowerCase() }),
    /holds your home folder/,
  );
  await conversation.prompt('$ralph fix the sum', { cwd: project.toLowerCase() });
  assert.equal(conversation.readRun().status, 'active');
  assert.equal((await conversation.stop()).isHeld, true);
});
