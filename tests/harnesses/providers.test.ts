// What each harness prints when its provider fails, and what `omk-skills run` makes of that.
import { step } from '@omk-skills/adapter-kit/driver';
import { expect, onTestFinished, test } from 'vitest';
import { launch } from '../../packages/runner/src/during/launch.ts';
import { tempDir } from '../support/cli.ts';
import { writeFiles } from './support/files.ts';
import { eachHarness, everyHarness, findHarness, sandboxFor } from './support/harnesses.ts';

const MINUTE = 60_000;
const SPENT = "You've reached your usage limit for this period. Try again in 90 minutes.";

/** The 502 says nothing that gives it away, so that only its status can. */
const ANSWERS = [
  [401, 'authentication_error', 'The key is not valid.', 'login'],
  [403, 'access_terminated_error', SPENT, 'rate-limit'],
  [429, 'rate_limit_error', 'Slow down.', 'rate-limit'],
  [500, 'api_error', 'Internal server error', 'rate-limit'],
  [502, 'api_error', 'Something went wrong.', 'rate-limit'],
  [200, 'overloaded_error', 'Overloaded', 'rate-limit'],
  [402, 'invalid_request_error', 'Out of order.', 'other'],
] as const;

/** Keeps a harness from trying again for minutes before it reports the failure. */
const NO_RETRIES = {
  'claude-code': { env: { CLAUDE_CODE_MAX_RETRIES: '0' } },
  codex: {
    args: ['request', 'stream'].flatMap((what) => ['-c', `model_providers.scripted.${what}_max_retries=0`]),
  },
  kimi: { env: { KIMI_LOOP_MAX_ATTEMPTS_PER_STEP: '1' } },
  'deepseek-harness': { files: { '.dsh/cordis.patch.yml': [{ id: 'llm-retry', disabled: true }] } },
  pi: { files: { '.pi/agent/settings.json': { retry: { enabled: false } } } },
};

/** These try a broken stream again for up to a minute, and have no setting against that. */
const RETRIES_A_STREAM = ['opencode', 'copilot-cli'];

eachHarness((driver) => {
  test("tells a refused login, a limit, an outage and a crash apart, in the harness's own words", async () => {
    const sandbox = await sandboxFor(driver);
    const { args = [], env = {}, files = {} } = NO_RETRIES[driver.id] ?? {};
    writeFiles(sandbox.home, files);
    const headless = await findHarness(driver).loadHeadless();
    const model = await driver.standIn(sandbox);
    onTestFinished(model.close);
    const place = { ...sandbox, platform: process.platform, env: { ...sandbox.env, ...model.env, ...env } };

    for (const [status, type, message, kind] of ANSWERS) {
      if (status === 200 && RETRIES_A_STREAM.includes(driver.id)) continue;
      model.begin([step.fail(message, { status, type })]);
      const round = {
        prompt: 'Hello.',
        extraArgs: [...model.args, ...args],
        place,
        bundles: [],
        scratch: tempDir(),
      };
      const failures = [];
      const running = launch(driver.executable, headless.command(round), round, (line, stream) => {
        failures.push(headless.read(line, stream)?.failure);
      });
      onTestFinished(running.stop);
      await running.exited;
      await running.stop();
      const failure = failures.findLast(Boolean);
      expect.soft(failure, `${status}: ${failure?.message}`).toMatchObject({ kind });
      if (message === SPENT)
        expect.soft((failure.resetsAt - Date.now()) / MINUTE, failure.message).toBeCloseTo(90, -1);
    }
  });
}, everyHarness);
