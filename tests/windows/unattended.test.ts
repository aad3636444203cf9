import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { step } from '@omk-skills/adapter-kit/driver';
import { driver } from '../../harness-adapters/pi/src/driver.ts';
import { checkout, FIXED_SUM, needs, pi, preload, SUM_PROJECT, User } from './support/user.ts';

/** As npm installs a program, but in one line, which is all that Wine's cmd.exe can read. */
function installAsCmd(user: User, name: string, script: string) {
  writeFileSync(join(user.bin, `${name}.cmd`), `@node "${script}" %*\r\n`);
}

/** As the latest message to the model spells the command. */
const omk =
  (words: string) =>
  ({ text }: { text: string }) => {
    const [, command, run] = [...text.matchAll(/(node "[^"]*omk\.cjs") [^\n]*?(--run ralph-\w+)/g)].at(-1);
    return step.call('cmd', { command: `${command} ${words} ${run}` });
  };

test(
  '`run` takes a task of two lines to its end in the real pi, installed as a .cmd',
  needs(pi, 'pi'),
  async (t) => {
    const cmdTool = readFileSync(join(checkout, 'tests/windows/support/cmd-tool.mjs'));
    const user = new User({ ...SUM_PROJECT, '../.pi/agent/extensions/cmd-tool.js': cmdTool });
    installAsCmd(user, 'pi', pi);
    await user.cli('install', '--yes', '--harness', 'pi');
    const model = await driver.standIn(user);
    t.after(model.close);
    Object.assign(
      user.env,
      model.env,
      preload && { NODE_OPTIONS: `--no-deprecation --require ${JSON.stringify(preload)}` },
    );
    model.begin([
      omk('verify'),
      step.say('Done.'),
      step.write('sum.js', FIXED_SUM),
      omk('phase verifying'),
      omk('verify'),
      step.delegate('architect', 'Review sum.js.', [step.say('Sound.\n\nVERDICT: APPROVE')]),
      omk('phase complete'),
      step.say('Finished.'),
    ]);
    const task = 'fix the sum & keep 100% of "the tests"\n第二行';
    const { status, stdout, output } = await user.tryCli(
      'run',
      `$ralph ${task}`,
      '--harness',
      'pi',
      '--json',
      '--max-minutes',
      '2',
      '--',
      ...model.args,
    );
    const told = model.requests.map(({ newText }) => newText).join('\n');
    assert.deepEqual(model.errors, []);
    assert.equal(status, 0, output + told.slice(-3000));
    assert.match(told, /FAIL npm run test[\s\S]*PASS npm run test/);
    const report = JSON.parse(stdout);
    assert.deepEqual([report.status, report.task], ['complete', task]);
    assert.deepEqual(
      readdirSync(user.temp).filter((name) => name.startsWith('omk-')),
      [],
    );
  },
);

test('`run` grants Claude Code `verify` in both shells and its skills in POSIX form, and says how to go on', async () => {
  const user = new User(SUM_PROJECT);
  // It notes its arguments, and has no login.
  const claude = `if (process.argv.includes('--version')) console.log('2.1.358');
    else {
      require('node:fs').writeFileSync('../args.json', JSON.stringify(process.argv.slice(2)));
      console.log(JSON.stringify({ type: 'result', is_error: true, api_error: 'no_credential', result: 'Not logged in' }));
    }`;
  writeFileSync(join(user.bin, 'claude.cjs'), claude);
  installAsCmd(user, 'claude', '%~dp0claude.cjs');
  await user.cli('install', '--yes', '--harness', 'claude-code');
  const { output } = await user.tryCli('run', '$ralph fix the sum', '--harness', 'claude-code');
  const args = JSON.parse(user.read('../args.json'));
  const home = `//${user.home[0].toLowerCase()}${user.home.slice(2).replaceAll('\\', '/')}`;
  assert.deepEqual(args.slice(args.indexOf('--allowedTools') + 1).slice(0, 3), [
    'Bash(node *omk.cjs* verify*)',
    'PowerShell(node *omk.cjs* verify*)',
    `Read(${home}/.claude/skills/omk/**)`,
  ]);
  assert.match(output, /omk-skills run '\$ralph continue' --harness claude-code\s+.* for PowerShell/);
});
