import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempDir } from '../support/cli.ts';
import { bundles, launch } from './support/bed.ts';

test("the engine's compiled code is kept and used again, but not after the engine has changed", () => {
  const bundle = tempDir();
  cpSync(join(bundles, 'claude-code'), bundle, { recursive: true });
  const folder = join(process.env.XDG_STATE_HOME, 'omk-skills/code');
  const readTimes = () => readdirSync(folder).map((name) => statSync(join(folder, name)).mtimeMs);
  const env = { HOME: tempDir() };
  const help = () => launch(bundle, ['help'], { env }).stdout;

  const usage = help();
  const written = readTimes();
  expect(written).toHaveLength(1);
  expect(help()).toBe(usage);
  expect(readTimes()).toEqual(written);

  // Of the same length, which is all that V8 would compare.
  const engine = join(bundle, 'runtime/engine.cjs');
  writeFileSync(engine, readFileSync(engine, 'utf8').replaceAll('handoff', 'HANDOFF'));
  expect(help()).toContain('HANDOFF');
});

test('a home folder that cannot be written costs only time', () => {
  const env = { HOME: tempDir(), XDG_STATE_HOME: join(tempDir({ file: '' }), 'file') };
  expect(launch('claude-code', ['help'], { env })).toMatchObject({ status: 0, stderr: '' });
});
