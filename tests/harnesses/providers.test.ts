// What each harness prints when its provider fails, and what `omk-skills run` makes of that.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { step } from '@omk-skills/adapter-kit/driver';
import { driver as pi } from '@omk-skills/adapter-pi/driver';
import { expect, onTestFinished, test } from 'vitest';
import { writeFiles } from './support/files.ts';
import { eachHarness, sandboxFor } from './support/harnesses.ts';
import { openHeadless } from './support/headless.ts';

const MINUTE = 60_000;
const SPENT = "You've reached your usage limit for this period. Try again in 90 minutes.";

/** From 502 to 504 they say nothing that gives them away, so that only the status can. */
const ANSWERS = [
  [401, 'authentication_error', 'The key is not valid.', 'login'],
  [403, 'access_terminated_error', SPENT, 'rate-limit'],
  [429, 'rate_limit_error', 'Slow down.', 'rate-limit'],
  [500, 'api_error', 'Internal server error', 'rate-limit'],
  [502, 'api_error', 'Something went wrong.', 'rate-limit'],
  [503, 'api_error', 'Something went wrong.', 'rate-limit'],
  [504, 'api_error', 'Something went wrong.', 'rate-limit'],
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

eachHarness(() => {
  test("waits until a ChatGPT plan's spent limit lifts", async () => {
    const sandbox = await sandboxFor(pi);
    const { prompt } = await openHeadless(pi, sandbox);
    const error = { type: 'usage_limit_reached', plan_type: 'plus', resets_at: Date.now() / 1000 + 90 * 60 };
    const server = createServer((_request, response) =>
      response.writeHead(429).end(JSON.stringify({ error })),
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    // pi reads an account from the key, and checks no signature.
    const claims = { 'https://api.openai.com/auth': { chatgpt_account_id: 'dummy' } };
    const scripted = {
      api: 'openai-codex-responses',
      baseUrl: `http://127.0.0.1:${server.address().port}`,
      apiKey: `dummy.${btoa(JSON.stringify(claims))}.dummy`,
      models: [{ id: 'scripted' }],
    };
    writeFiles(sandbox.home, { '.pi/agent/models.json': { providers: { scripted } } });

    const { failure } = (await prompt('Hello.', [])).findLast((output) => output.failure);
    expect(failure).toMatchObject({
      kind: 'rate-limit',
      message: expect.stringContaining('ChatGPT usage limit'),
    });
    expect((failure.resetsAt - Date.now()) / MINUTE).toBeCloseTo(90, -1);
  });
}, [pi]);
