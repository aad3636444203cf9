// What each harness prints when its provider fails, and what `omk-skills run` makes of that.
import { step } from '@omk-skills/adapter-kit/driver';
import { expect, test } from 'vitest';
import { writeFiles } from './support/files.ts';
import { eachHarness, sandboxFor } from './support/harnesses.ts';
import { openHeadless } from './support/headless.ts';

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
  kimi: { env: { KIMI_LOOP_MAX_ATTEMPTS_PER_STEP: '2' } },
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
    const { prompt } = await openHeadless(driver, sandbox, { args, env });

    for (const [status, type, message, kind] of ANSWERS) {
      if (status === 200 && RETRIES_A_STREAM.includes(driver.id)) continue;
      const outputs = await prompt('Hello.', [step.fail(message, { status, type })]);
      const failure = outputs.findLast((output) => output.failure)?.failure;
      expect.soft(failure, `${status}: ${failure?.message}`).toMatchObject({ kind });
      if (message === SPENT)
        expect.soft((failure.resetsAt - Date.now()) / MINUTE, failure.message).toBeCloseTo(90, -1);
    }
  });
});
