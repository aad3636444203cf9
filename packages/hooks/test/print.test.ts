import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';

test('a long answer arrives whole on a pipe that does not block and is read late', async () => {
  const script = `
    import { print } from '${new URL('../src/print.ts', import.meta.url)}';
    process.stdout; // Node makes the pipe non-blocking.
    print('语'.repeat(500_000));
    console.error('returned');`;
  const child = spawn(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', script]);
  await Promise.race([once(child.stderr, 'data'), new Promise((resolve) => setTimeout(resolve, 2000))]);
  expect((await text(child.stdout)) === '语'.repeat(500_000)).toBe(true);
});
