import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { step } from '@omk-skills/adapter-kit/driver';
import { expect, it } from 'vitest';
import { PLUGINS } from '../installing/support/user.ts';
import { eachHarness, open } from './support/harnesses.ts';
import { installed } from './support/product.ts';

eachHarness((driver) => {
  it('is offered the Workflow route of prometheus-strict exactly when it has a workflow tool', async () => {
    const sandbox = await installed(driver);
    const { requests } = await (await open(driver, sandbox)).prompt('Hello.', [step.say('Hello.')]);
    const hasTool = requests[0].tools.some((name) => /^workflow$/i.test(name));
    const compiled = join(sandbox.home, PLUGINS[driver.id], 'skills/prometheus-strict/omk.json');
    const { sections } = JSON.parse(readFileSync(compiled, 'utf8'));
    expect(sections.choosing.join('').includes('**Workflow**')).toBe(hasTool);
  });
});
