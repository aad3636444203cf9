import { describe, expect, test } from 'vitest';
import { onWindows } from '../installing/support/user.ts';
import { bench, COMPLETES, type Script } from './support/bench.ts';

const ASKS: Script = [['say', 'Shall I?\n::error::no\x1b[2J'], ['stop']];

describe.skipIf(onWindows)('after the work', () => {
  test("a final phase that is a failure exits 1, whatever the model and the harness's exit code say", async () => {
    const { status, stdout } = await bench().run(
      ['$chore it'],
      [
        ['omk', 'phase dropped'],
        ['say', 'Success!'],
      ],
    );
    expect(status).toBe(1);
    expect(stdout).toContain('chore ended without success');
  });

  test('a run that completes beside a failing check says so', async () => {
    const jo = bench({ files: { 'omk.config.json': '{"verify":[{"name":"test","run":"exit 1"}]}' } });
    const { stdout } = await jo.run(['$chore it'], [['try', 'verify'], ...COMPLETES]);
    expect(stdout).toMatch(/^chore is complete\.\nOne check still fails\./);
  });

  test('a question exits 3, and only the user can answer it', async () => {
    const jo = bench();
    const asked = await jo.run(['$propose it', '--max-minutes', '9', '--', '--model', 'a b'], ASKS);
    expect(asked.status).toBe(3);
    expect(asked.stdout).toContain('> Shall I?\n> ::error::no\nThe options are: approve.');
    expect(asked.stdout).toContain("run 'YOUR ANSWER' --harness claude-code --max-minutes 9\n");
    // They may hold a key, so they are not printed.
    expect(asked.stdout).toContain('Add your arguments after -- again.');

    for (const prompt of ['$propose continue', 'continue', 'approve but make it shorter']) {
      expect((await jo.run([prompt], ASKS)).status, prompt).toBe(3);
      expect(jo.latest().evidence.choice, prompt).toBeUndefined();
    }
    expect(jo.starts()[0].told).toMatch(/Shall I\?[\s\S]*approve but make it shorter/);

    jo.env.CLAUDE_CODE_SESSION_ID = 'a-conversation';
    expect(await jo.run(['approve'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('from the user'),
    });
    delete jo.env.CLAUDE_CODE_SESSION_ID;
    expect(jo.latest().evidence.choice).toBeUndefined();
    expect((await jo.run(['approve'], [['omk', 'phase agreed']])).status).toBe(0);
  });

  test('--notify gets the report and the exit code, without the arguments that may hold a key', async () => {
    const jo = bench();
    const notify = ['--notify', 'cat > "$HOME/notified"; echo "code $OMK_EXIT_CODE"'];
    const asked = await jo.run(['$propose it', ...notify, '--', '--key', 'hush'], ASKS);
    expect(asked.stderr).toContain('code 3\n');
    expect(jo.read('notified')).toMatch(/Shall I\?[\s\S]*```mermaid/);
    expect(jo.read('notified')).not.toMatch(/hush|notified/);

    const done = await jo.run(['$chore it', '--json', ...notify], COMPLETES);
    expect(jo.read('notified')).toBe(done.stdout);
    const { unattended, ...report } = JSON.parse(done.stdout);
    expect(report).toEqual(JSON.parse(jo.cli('report', '--json').stdout));
    expect(unattended).toMatchObject({ exit_code: 0, harness: 'claude-code', conversations: 1 });

    const failed = await jo.run(['$chore more', '--notify', 'exit 4'], COMPLETES);
    expect(failed).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('--notify command failed: exit 4'),
    });
  });

  test('a run whose files were removed exits 1, and still gives JSON', async () => {
    const jo = bench();
    const { output, ended } = jo.start(['$chore it', '--json'], [[['hang']]]);
    await expect.poll(() => output.stderr, { timeout: 60_000 }).toContain('chore:working');
    jo.git('clean', '-fdxq');
    const { status, stdout, stderr } = await ended;
    expect(status).toBe(1);
    expect(stderr).toContain('The run was lost');
    expect(JSON.parse(stdout).unattended.exit_code).toBe(1);
  });
});
