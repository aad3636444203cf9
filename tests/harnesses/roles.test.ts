import { step } from '@omk-skills/adapter-kit/driver';
import { expect, it } from 'vitest';
import { writeFiles } from './support/files.ts';
import { eachHarness, open } from './support/harnesses.ts';
import { cli, installed } from './support/product.ts';

const MODEL = 'model-of-the-critic';
/** Where a role's file cannot name a model, so that the caller is asked to. */
const ONLY_ASKS = ['kimi'];

eachHarness((driver) => {
  it('runs a role on the model that the config gives it', async () => {
    const sandbox = await installed(driver);
    const config = { roles: { critic: { [driver.id]: MODEL } } };
    writeFiles(sandbox.home, { '.config/omk-skills/omk.config.json': JSON.stringify(config) });
    // OpenCode refuses a model that its provider does not list.
    if (driver.id === 'opencode')
      writeFiles(sandbox.project, {
        'opencode.json': { provider: { scripted: { models: { [MODEL]: {} } } } },
      });
    cli(sandbox, 'update', '--yes');
    const { requests } = await (await open(driver, sandbox)).prompt('Have it judged.', [
      step.delegate('critic', 'Judge it.', [step.say('Fine.')]),
      step.say('Done.'),
    ]);
    const main = requests.find(({ agent }) => agent === 'main');
    expect(main.body.model).not.toBe(MODEL);
    if (ONLY_ASKS.includes(driver.id)) expect(JSON.stringify(main.body.tools)).toContain(MODEL);
    else expect(requests.find(({ role }) => role === 'critic').body.model).toBe(MODEL);
  });
});
