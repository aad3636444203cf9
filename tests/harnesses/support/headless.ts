import type { Driver, Sandbox } from '@omk-skills/adapter-kit/driver';
import { onTestFinished } from 'vitest';
import { launch } from '../../../packages/runner/src/during/launch.ts';
import { tempDir } from '../../support/cli.ts';
import { findHarness } from './harnesses.ts';

/** The harness as a script runs it, without `omk-skills run`: it takes one prompt, and then exits. */
export async function openHeadless(driver: Driver, sandbox: Sandbox, { args = [], env = {} } = {}) {
  const headless = await findHarness(driver).loadHeadless();
  const model = await driver.standIn(sandbox);
  onTestFinished(model.close);
  const place = { ...sandbox, platform: process.platform, env: { ...sandbox.env, ...model.env, ...env } };

  async function prompt(text, steps) {
    model.begin(steps);
    const round = {
      prompt: text,
      extraArgs: [...model.args, ...args],
      place,
      bundles: [],
      scratch: tempDir(),
    };
    const outputs = [];
    const running = launch(driver.executable, headless.command(round), round, (line, stream) => {
      outputs.push(headless.read(line, stream) ?? {});
    });
    onTestFinished(running.stop);
    await running.exited;
    await running.stop();
    return outputs;
  }
  return { model, prompt };
}
