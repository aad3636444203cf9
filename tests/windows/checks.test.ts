import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Conversation, startRalph } from './support/conversation.ts';
import { bash, needs, readTree, User } from './support/user.ts';

const CODE_PAGES = 'HKLM\\SYSTEM\\CurrentControlSet\\Control\\Nls\\CodePage';
const isChinese = /\b936\b/.test(
  execFileSync('reg', ['query', CODE_PAGES, '/v', 'OEMCP'], { encoding: 'latin1' }),
);
/** "不是内部或外部命令，也不是可运行的程序" and "或批处理文件。", in GBK. */
const NO_SUCH_COMMAND =
  'b2bbcac7c4dab2bfbbf2cde2b2bfc3fcc1eea3acd2b2b2bbcac7bfc9d4cbd0d0b5c4b3ccd0f20d0abbf2c5fab4a6c0edcec4bcfea1a30d0a';

async function verify(check: object, files: Record<string, string | Buffer> = {}, prepare = (_: User) => {}) {
  const config = JSON.stringify({ verify: [{ name: 'one', ...check }] });
  const conversation = await startRalph({ 'omk.config.json': config, ...files });
  prepare(conversation.user);
  const { status, output } = await conversation.tryOmk('verify');
  const logs = Object.entries(readTree(join(conversation.user.project, '.omk/logs')));
  return { status, output, log: logs.find(([path]) => path.endsWith('.log'))?.[1] ?? '' };
}

test("a check that uses Git Bash's tools runs, and is logged in order", needs(bash, 'Git Bash'), async () => {
  const run = 'echo first& bash -c "echo second && echo third >&2"';
  const { status, output, log } = await verify({ run }, {}, (user) => user.addBashToPath());
  assert.equal(status, 0, output);
  assert.match(log, /^first\s[\s\S]*second\nthird\n$/);
});

test('a check of two lines fails by its second', async () => {
  const { status, output } = await verify({ run: 'node -p 1\nnode -e "process.exit(3)"\n' });
  assert.equal(status, 1, output);
  assert.match(output, /exit 3/);
});

test('a log of 30 MB keeps its first failure', async () => {
  const flood = `const { writeSync } = require('node:fs');
    const noise = (from) => {
      for (let part = from; part < from + 150; part++) writeSync(1, \`step \${part} \${'.'.repeat(990)}\\n\`.repeat(100));
    };
    noise(0);
    writeSync(1, 'not ok 1 - 第一个 failure\\n');
    noise(150);
    writeSync(1, 'the last line\\n');
    process.exitCode = 1;`;
  const { output, log } = await verify({ run: 'node flood.js' }, { 'flood.js': flood });
  assert.match(output, /第一个 failure/);
  assert.match(log, /^step 0 [\s\S]*第一个 failure[\s\S]*the last line\n$/);
  assert.ok(log.length < 5_000_000 && !log.includes('\0'));
});

test('a check that prints without end is ended, and told why', async () => {
  // Under Wine this outlives its shell, so it stops a little past the limit.
  const flood = `const line = Buffer.from('.'.repeat(999_999) + '\\n');
    for (let count = 0; count < 510; count++) require('node:fs').writeSync(1, line);
    setTimeout(() => {}, 20_000);`;
  const { status, log } = await verify({ run: 'node flood.js' }, { 'flood.js': flood });
  assert.equal(status, 1);
  assert.match(log, /printed more than 500 MB/);
});

test("a missing program could not be started, in the system's language", async () => {
  const { output, log } = await verify({ run: 'no-such-program --all' });
  assert.match(output, /could not be started/);
  assert.match(log, /no-such-program/);
  assert.doesNotMatch(output + log, /\ufffd/);
  if (isChinese) assert.match(log, /\p{Script=Han}/u);
});

// Wine has words of its own for it, and another exit code.
test("Chinese Windows' own words for that are read, beside UTF-8", {
  skip: !isChinese && 'the code page is not 936',
}, async () => {
  const said = Buffer.concat([Buffer.from("> 运行 tests\r\n'vitest' "), Buffer.from(NO_SUCH_COMMAND, 'hex')]);
  const replay = "process.stderr.write(require('node:fs').readFileSync('said')); process.exitCode = 1;";
  const { output, log } = await verify({ run: 'node replay.js' }, { said, 'replay.js': replay });
  assert.match(output, /could not be started/);
  for (const text of [output, log]) assert.match(text, /运行 tests\s+'vitest' 不是内部或外部命令/);
});

test('a check ends at its time limit though `taskkill` fails', async () => {
  const files = { 'hang.js': "process.chdir('/'); setTimeout(() => console.log('outlived'), 20_000);" };
  // Node takes none of its arguments, and so fails.
  const breakTaskkill = (user: User) => copyFileSync(process.execPath, join(user.bin, 'taskkill.exe'));
  const { output, log } = await verify({ run: 'node hang.js', timeoutSeconds: 1 }, files, breakTaskkill);
  assert.match(output, /timed out/i);
  assert.doesNotMatch(log, /outlived/);
});

test(
  "a skill's `#!` script says that it needs bash, and runs once there is one",
  needs(bash, 'Git Bash'),
  async () => {
    const workflow =
      '{ start: work, checks: [{ name: own, script: check.sh }], phases: { work: { next: [done] }, done: { final: true, requires: [{ checks-pass: [own] }] } } }';
    const user = new User({
      '../pack/guard/SKILL.md': `---\nname: guard\ndescription: Use when asked.\nworkflow: ${workflow}\n---\n\n## Phase: work\n\nRun {{command "verify"}}.\n\n## Phase: done\n\nSay so.\n`,
      '../pack/guard/check.sh': '#!/bin/sh\necho "task: $OMK_TASK"\nexit 3\n',
    });
    await user.cli('install', join(user.home, 'pack'), '--yes', '--harness', 'claude-code');
    const conversation = new Conversation(user);
    await conversation.prompt('$guard 100% & "more"');
    assert.match(
      (await conversation.tryOmk('verify', 'own')).output,
      /could not be started[\s\S]*needs bash/,
    );
    user.addBashToPath();
    assert.match((await conversation.tryOmk('verify', 'own')).output, /exit 3[\s\S]*task: 100% & "more"/);
  },
);
