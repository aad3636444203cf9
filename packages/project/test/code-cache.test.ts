import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';

/** A program that prints what `main.cjs` exports, in a home of its own. */
function setUp() {
  const home = mkdtempSync(join(tmpdir(), 'omk-test-'));
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  const contents = `import { requireCached } from '../src/code-cache.ts';
    console.log(requireCached(__dirname + '/main.cjs', process.argv[2], require));`;
  buildSync({
    stdin: { contents, resolveDir: fileURLToPath(new URL('.', import.meta.url)) },
    bundle: true,
    platform: 'node',
    outfile: join(home, 'start.cjs'),
  });
  const folder = join(home, '.local/state/omk-skills/code');
  const write = (word: string) => writeFileSync(join(home, 'main.cjs'), `module.exports = '${word}';`);
  write('one');
  return {
    home,
    folder,
    write,
    findCache: () => join(folder, readdirSync(folder)[0] ?? ''),
    run: (work: string, env = {}) =>
      execFileSync(process.execPath, [join(home, 'start.cjs'), work], {
        env: { HOME: home, ...env },
        encoding: 'utf8',
      }).trim(),
  };
}

test('adds each kind of work to the cache once', () => {
  const { run, findCache } = setUp();
  for (const work of ['prompt', 'stop', 'prompt']) expect(run(work)).toBe('one');
  const [head = ''] = readFileSync(findCache(), 'utf8').split('\n');
  expect(JSON.parse(head).works).toEqual(['prompt', 'stop']);
});

test('runs a changed file, though its length is the same', () => {
  const { run, write } = setUp();
  run('prompt');
  write('two');
  expect(run('prompt')).toBe('two');
});

test('replaces a cache that was cut short', () => {
  const { run, findCache } = setUp();
  run('prompt');
  const cut = readFileSync(findCache()).subarray(0, -20);
  writeFileSync(findCache(), cut);
  expect(run('prompt')).toBe('one');
  expect(readFileSync(findCache()).length).toBeGreaterThan(cut.length);
});

test("keeps nothing where Node's own cache is switched off", () => {
  const { run, folder } = setUp();
  expect(run('prompt', { NODE_DISABLE_COMPILE_CACHE: '1' })).toBe('one');
  expect(existsSync(folder)).toBe(false);
});

test.skipIf(process.platform === 'win32')('makes no home folder', () => {
  const { run, home } = setUp();
  expect(run('prompt', { HOME: join(home, 'missing') })).toBe('one');
  expect(existsSync(join(home, 'missing'))).toBe(false);
});
