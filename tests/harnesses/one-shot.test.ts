import { step } from '@omk-skills/adapter-kit/driver';
import { expect, test } from 'vitest';
import { eachHarness, open } from './support/harnesses.ts';
import { oneShot } from './support/one-shot.ts';
import { approves, fixSum, goal, installed, latestRun, omk, told } from './support/product.ts';

eachHarness((driver) => {
  test('a prompt on the command line runs ralph to its end before the harness exits', async () => {
    const sandbox = await installed(driver);
    const stop = driver.can.goal ? [step.say('Done.'), step.say('Done.')] : [step.say('Done.')];
    const turn = await (await open(oneShot(driver), sandbox)).prompt('$ralph fix the sum', [
      ...goal.start(driver),
      ...stop,
      fixSum,
      ...stop,
      omk('phase verifying'),
      omk('verify'),
      told('PASS node check.js', approves),
      omk('phase complete'),
      told('Evidence, for your report', step.say('Finished.')),
      ...goal.finish(driver).map((end) => told('after your final report', end)),
    ]);
    expect(turn.unusedSteps).toBe(0);
    expect(turn.shown).toContain('Finished.');
    expect(latestRun(sandbox)).toMatchObject({ status: 'complete', iteration: 3 });
  });
});
