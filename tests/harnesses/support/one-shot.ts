import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { harness as claudeCode } from '@omk-skills/adapter-claude-code/driver';
import { harness as codex } from '@omk-skills/adapter-codex/driver';
import { harness as deepseekHarness } from '@omk-skills/adapter-deepseek-harness/driver';
import { harness as kimi } from '@omk-skills/adapter-kimi/driver';
import { type Driver, defineDriver } from '@omk-skills/adapter-kit/driver';

const MODES = [
  {
    harness: claudeCode,
    args: (prompt) => ['-p', prompt, '--allowedTools', 'Bash'],
    env: (url) => ({
      ANTHROPIC_API_KEY: 'dummy',
      ANTHROPIC_BASE_URL: url,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    }),
  },
  {
    harness: codex,
    idHeader: 'thread-id',
    args: (prompt, url) => [
      ...['exec', '--dangerously-bypass-hook-trust', '--sandbox', 'workspace-write'],
      ...['-c', 'model_provider="scripted"'],
      ...[
        '-c',
        `model_providers.scripted={name="scripted",base_url="${url}/v1",env_key="SCRIPTED_KEY",wire_api="responses"}`,
      ],
      prompt,
    ],
    env: () => ({ SCRIPTED_KEY: 'dummy' }),
  },
  {
    harness: kimi,
    args: (prompt) => ['-p', prompt],
    env: (url) => ({
      KIMI_MODEL_NAME: 'scripted',
      KIMI_MODEL_API_KEY: 'dummy',
      KIMI_MODEL_BASE_URL: `${url}/v1`,
      KIMI_DISABLE_TELEMETRY: '1',
      KIMI_CODE_NO_AUTO_UPDATE: '1',
    }),
  },
  {
    harness: deepseekHarness,
    idHeader: 'x-deepseek-harness-session-id',
    args: (prompt) => ['--profile', 'headless', prompt],
    env: (url) => ({
      DEEPSEEK_API_KEY: 'dummy',
      DEEPSEEK_BASE_URL: url,
      DEEPSEEK_SEARCH_BASE_URL: url,
      DSH_TELEMETRY_DISABLED: '1',
    }),
  },
];

/** The harness as a script or a CI job runs it: one prompt on the command line, and then it exits. */
export function oneShot({ id }: Driver) {
  const { harness, idHeader, args, env } = MODES.find((mode) => mode.harness.id === id);
  return defineDriver({
    ...harness,
    // Nothing reports the conversation's id, so it is that of the first request.
    identify: (request, { opening }) =>
      harness.identify(request, { opening, conversationId: (opening ?? request).headers[idHeader] }),
    launch: async ({ sandbox, cwd, modelUrl, user }) => ({
      // As slow as a real model at its quickest: Kimi waits neither for most hooks nor for a turn whose goal has ended.
      settle: harness === kimi ? () => sleep(1000) : undefined,
      async prompt(text) {
        const running = promisify(execFile)(harness.executable, args(text, modelUrl), {
          cwd,
          env: { ...sandbox.env, ...env(modelUrl) },
          timeout: 100_000,
        });
        running.child.stdin.end();
        user.see((await running).stdout);
      },
    }),
  });
}
