import { step } from '@omk-skills/adapter-kit/driver';
import { expect, test } from 'vitest';
import { eachHarness } from './support/harnesses.ts';
import { openHeadless } from './support/headless.ts';
import { approves, goal, installed, latestRun, omk, told } from './support/product.ts';

eachHarness((driver) => {
  test("a prompt to the harness's own headless mode runs ralph to its end before it exits", async () => {
    const sandbox = await installed(driver);
    const { model, prompt } = await openHeadless(driver, sandbox);
    const outputs = await prompt('$ralph fix the sum', [
      ...goal.start(driver),
      step.say('Done.'),
      step.write('sum.js', 'module.exports = (a, b) => a + b;\n'),
      step.say('Done.'),
      omk('phase verifying'),
      omk('verify'),
      told('PASS node check.js', approves),
      omk('phase complete'),
      told('Evidence, for your report', step.say('Finished.')),
      ...goal.finish(driver),
    ]);
    expect(model.errors).toEqual([]);
    expect(outputs.map(({ said }) => said)).toContain('Finished.');
    expect(latestRun(sandbox)).toMatchObject({ status: 'complete', iteration: 3 });
  });
});
