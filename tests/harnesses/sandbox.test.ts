import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { step } from '@omk-skills/adapter-kit/driver';
import { expect, test } from 'vitest';
import { writeFiles } from '../support/cli.ts';
import { codex, eachHarness, open } from './support/harnesses.ts';
import { installed, latestRun, omk, told } from './support/product.ts';

eachHarness(
  (driver) =>
    test("blames the sandbox for the checks that it broke, and the project for the project's", async () => {
      const sandbox = await installed(driver);
      writeFiles(sandbox.project, {
        'omk.config.json': JSON.stringify({ verify: ['node listen.js', 'node cache.js', 'node check.js'] }),
        'listen.js':
          "const server = require('net').createServer().listen(0, '127.0.0.1', () => server.close());\n",
        'cache.js':
          "require('fs').mkdirSync(require('os').homedir() + '/.cache/tool', { recursive: true });\n",
      });
      const turn = await (await open(driver, sandbox)).prompt('$ralph fix the sum', [
        omk('verify'),
        told('FAIL node check.js (exit 1', omk('wait')),
        step.say('May the checks run outside the sandbox?'),
      ]);
      expect(turn.unusedSteps).toBe(0);
      expect(turn.received).toMatch(/BLOCKED node listen\.js: the sandbox broke it, .*not even loopback/);
      expect(turn.received).toMatch(/BLOCKED node cache\.js: the sandbox broke it, .*outside the project/);
      expect(turn.received).toMatch(/change no code or test for it.*asking for more permissions/);
      expect(existsSync(join(sandbox.home, '.cache/tool'))).toBe(false);
      // Nor do they count as failing before the work began.
      expect(latestRun(sandbox).evidence.baseline).toEqual({ 'node check.js': false });
    }),
  [codex],
);
