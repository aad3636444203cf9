import { step } from '@omk-skills/adapter-kit/driver';
import { expect, it } from 'vitest';
import { skill } from '../installing/support/user.ts';
import { tempDir } from '../support/cli.ts';
import { eachHarness, open, sandboxFor } from './support/harnesses.ts';
import { cli, occurrences } from './support/product.ts';

const BODY = 'The body of the deploy skill.';

eachHarness((driver) => {
  it('keeps a skill with disable-model-invocation out of the listing, and loads it for the user', async () => {
    const sandbox = await sandboxFor(driver);
    const pack = tempDir({
      'deploy-now/SKILL.md': skill('deploy-now', BODY, 'disable-model-invocation: true\n'),
      'greet-all/SKILL.md': skill('greet-all'),
    });
    cli(sandbox, 'install', pack, '--harness', driver.id);
    const conversation = await open(driver, sandbox);
    const { received } = await conversation.prompt('Hello.', [step.say('Hello.')]);
    expect(received).toContain('greet-all');
    expect(received).not.toContain('deploy-now');
    expect(occurrences((await conversation.prompt('$deploy-now', [step.say('Done.')])).received, BODY)).toBe(
      1,
    );
  });
});
