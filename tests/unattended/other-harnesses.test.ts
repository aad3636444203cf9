// --fallback and --reviewer.
import { describe, expect, test } from 'vitest';
import { onWindows } from '../installing/support/user.ts';
import { IS_QUICK } from '../support/full.ts';
import { apiError, bench, COMPLETES, does, type Script, WRAPS_UP } from './support/bench.ts';

const kimiFails = (message: string): Script => [['crash', `error: failed to run prompt: ${message}`]];
const OK: Script = [['say', 'OK']];
const TASKS = { 'tasks.md': '- [ ] one\n- [ ] two\n- [ ] three\n' };

describe.skipIf(onWindows || IS_QUICK)('--fallback', () => {
  test('goes on at once in the next harness, and stays there while the limit lasts', async () => {
    const jo = bench({ withKimi: true, files: TASKS });
    const { status, stdout, stderr } = await jo.run(
      ['$carry-out tasks.md', '--fallback', 'kimi', '--json', '--', '--model', 'opus'],
      does('true'),
      apiError(429, 'Usage limit reached. Try again in 90 minutes.'),
      ...[does('true'), does('true'), WRAPS_UP],
    );
    expect(status, stderr).toBe(0);
    expect(jo.starts().map(({ program }) => program)).toEqual(['claude', 'claude', 'kimi', 'kimi', 'kimi']);
    expect(jo.starts().map(({ args }) => args.includes('opus'))).toEqual([true, true, false, false, false]);
    expect(stderr).toContain('Going on in Kimi Code.');
    expect(stderr).not.toContain('Trying again');
    expect(JSON.parse(stdout).unattended.harnesses).toEqual(['claude-code', 'kimi']);
  });

  test('returns when the limit has reset, and gives up a fallback that loses its login', async () => {
    const jo = bench({ withKimi: true });
    jo.env.OMK_BACKOFF_SECONDS = '3';
    const { status, stderr } = await jo.run(
      ['$chore it', '--fallback', 'kimi'],
      ...[apiError(503, 'Down'), kimiFails('auth.expired: run /login'), COMPLETES],
    );
    expect(status, stderr).toBe(0);
    expect(jo.starts().map(({ program }) => program)).toEqual(['claude', 'kimi', 'claude']);
    expect(stderr).toMatch(/Kimi Code is not tried again[\s\S]*Going on in Claude Code/);
  });
});

describe.skipIf(onWindows || IS_QUICK)('before the work', () => {
  test('every harness that is named has to be there, and logged in', async () => {
    const jo = bench({ withKimi: true });
    const refusal = async (...args: string[]) => {
      const { status, stderr } = await jo.run(['$chore it', ...args], COMPLETES);
      expect(jo.starts()).toEqual([]);
      return `${status} ${stderr}`;
    };
    expect(await refusal('--fallback', 'kimi,codex')).toMatch(/^1 .*`codex` is not on PATH/);
    expect(await refusal('--reviewer', 'pi')).toMatch(/^1 .*`pi` is not on PATH/);
    expect(await refusal('--fallback', 'claude-code')).toMatch(/^2 .*its own fallback/);
    expect(await refusal('--reviewer', 'kimi:')).toMatch(/^2 .*one model/);
    expect(await refusal('--commit')).toMatch(/^1 .*--commit cannot be used here/);
    jo.scriptConsults(kimiFails('no credential is configured'));
    expect(await refusal('--fallback', 'kimi')).toMatch(
      /Kimi Code is not logged in.*\nRun `kimi` and type \/login/,
    );
    jo.scriptConsults(kimiFails('There is no model "k9"'));
    expect(await refusal('--reviewer', 'kimi:k9')).toMatch(/Kimi Code \(k9\) could not answer.*no model/);
    jo.cli('uninstall', '--harness', 'kimi', '--yes');
    expect(await refusal('--fallback', 'kimi')).toContain('omk is not installed in Kimi Code');
    expect(jo.cli('status', '--line').stdout).toBe('');
  });
});

describe.skipIf(onWindows || IS_QUICK)('--reviewer', () => {
  const ASKS: Script = [['delegate', 'judge'], ['try', 'phase done'], ['hang']];

  test("gives the verdicts, with the role and the brief, and the model's own subagent gives none", async () => {
    const jo = bench({ withKimi: true });
    jo.scriptConsults(
      OK,
      [['say', 'a.txt shouts.\nVERDICT: REJECT']],
      [['say', 'Fine now.\nVERDICT: APPROVE']],
    );
    const { status, stderr } = await jo.run(
      ['$judged mend a.txt, as $chore would', '--reviewer', 'kimi:k2'],
      [['shell', 'echo FIXED > a.txt'], ...ASKS],
      [['delegate', 'judge'], ['try', 'phase done'], ['shell', 'echo fixed > a.txt'], ...ASKS],
      [
        ['delegate', 'judge'],
        ['omk', 'phase done'],
      ],
    );
    expect(status, stderr).toBe(0);
    const [login, first, second, ...more] = jo.consults();
    expect(more).toEqual([]);
    expect(login.prompt).not.toContain('a.txt');
    expect(first).toMatchObject({ program: 'kimi', told: '', args: expect.arrayContaining(['--model=k2']) });
    expect(first.prompt).toMatch(/Be fair[\s\S]*mend a\.txt[\s\S]*\+FIXED/);
    expect(second.prompt).toContain('a.txt shouts');
    expect(jo.starts()[1].told).toContain('a.txt shouts');
    expect(jo.starts()[2].told).toContain('approved it');
    expect(jo.heard().join()).toMatch(/already rejected[\s\S]*already approved/);
    expect(jo.latest().evidence.reports).toMatchObject([
      { verdict: 'reject', by: 'Kimi Code (k2)' },
      { verdict: 'approve', by: 'Kimi Code (k2)' },
    ]);
  });

  test('that fails is tried again, and then pauses the run with no verdict', async () => {
    const jo = bench();
    jo.scriptConsults(OK, [['crash', 'out of memory']], [['say', 'Looks good to me.']]);
    const { status, stdout } = await jo.run(['$judged it', '--reviewer', 'claude-code:opus'], ASKS);
    expect(status).toBe(1);
    expect(jo.consults()).toHaveLength(1 + 4);
    expect(jo.latest()).toMatchObject({
      status: 'paused',
      pause: { cause: 'reviewer' },
      evidence: { reports: [] },
    });
    expect(stdout).toContain("run '$judged continue' --harness claude-code --reviewer claude-code:opus");
  });

  test('is off unless asked for', async () => {
    const jo = bench({ withKimi: true });
    const { status } = await jo.run(
      ['$judged it'],
      [
        ['delegate', 'judge'],
        ['omk', 'phase done'],
      ],
    );
    expect(status).toBe(0);
    expect(jo.consults()).toEqual([]);
  });
});
