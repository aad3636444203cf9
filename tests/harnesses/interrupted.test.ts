import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Sandbox, step } from '@omk-skills/adapter-kit/driver';
import { expect, test } from 'vitest';
import { eachHarness, everyHarness, open } from './support/harnesses.ts';
import { cli, fixSum, installed, latestRun } from './support/product.ts';

/** As if the model had worked for an hour with no hook and no omk command. */
function ageRun(sandbox: Sandbox) {
  const file = join(sandbox.project, `.omk/state/runs/${latestRun(sandbox).run_id}.json`);
  const earlier = (time: string) => new Date(Date.parse(time) - 3_600_000).toISOString();
  writeFileSync(file, readFileSync(file, 'utf8').replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, earlier));
}

eachHarness((driver) => {
  test("Escape, $cancel and undo take back all that the model did, and none of the user's work", async () => {
    const sandbox = await installed(driver);
    const read = (path: string) => readFileSync(join(sandbox.project, path), 'utf8');
    const before = [read('sum.js'), read('check.js')];
    const chat = await open(driver, sandbox);
    await chat.prompt('$ralph fix the sum', [
      () => {
        ageRun(sandbox);
        return fixSum;
      },
      step.shell('rm check.js; mkdir lib; echo 1 > lib/new.js'),
      step.interrupt(),
    ]);
    await sleep(2500);
    writeFileSync(join(sandbox.project, 'package.json'), '{"name":"mine"}\n');
    await chat.prompt('$cancel', [step.say('Cancelled.')]);

    expect(cli(sandbox, 'undo', '--yes')).toContain('Put back 3 files');
    expect([read('sum.js'), read('check.js')]).toEqual(before);
    expect(() => read('lib/new.js')).toThrow();
    expect(read('package.json')).toContain('mine');
  });
}, everyHarness);
