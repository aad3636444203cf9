import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Program } from '../src/driver/program.ts';

test.skipIf(!existsSync('/proc/self'))(
  'stopping a wrapper script also ends the program that it runs',
  async () => {
    const stubborn = 'console.log(process.pid); setTimeout(() => {}, 60_000)';
    const program = new Program('sh', ['-c', '"$0" -e "$1"; exit $?', process.execPath, stubborn], {
      cwd: '.',
      env: { PATH: process.env.PATH },
    });
    let pid = '';
    program.onLine((line) => {
      pid = line;
    });
    await program.until(() => pid);
    // One that has ended but was not yet collected has no folder.
    const isRunning = () => existsSync(`/proc/${pid}/cwd`);
    expect(isRunning()).toBe(true);
    await program.stop();
    await expect.poll(isRunning, { timeout: 5000 }).toBe(false);
  },
);
