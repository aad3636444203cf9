import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { REPO, tempDir } from './support/cli.ts';

const ONE_LINE_PHRASE = /^ {2}(\w+): .*,\n/gm;

const USER = 'packages/messages/src/user';

const tables = readdirSync(join(REPO, USER, 'zh')).map((file) => join(USER, 'zh', file));

/** The table once for each of its phrases, with that phrase left out. */
function withOneMissing(path: string) {
  const source = readFileSync(join(REPO, path), 'utf8').replace(/(?<=from ')\.[^']+/g, (relative) =>
    join(REPO, dirname(path), relative).replaceAll('\\', '/'),
  );
  return [...source.matchAll(ONE_LINE_PHRASE)].map(({ 0: line, 1: key, index }) => ({
    key,
    file: `${path.replace(/\W/g, '-')}-${index}.ts`,
    text: source.slice(0, index) + source.slice(index + line.length),
  }));
}

test('a phrase that a Chinese table lacks is a type error', () => {
  expect(readdirSync(join(REPO, USER, 'zh'))).toEqual(readdirSync(join(REPO, USER, 'en')));
  const copies = tables.flatMap(withOneMissing);
  expect(copies.length).toBeGreaterThan(30);
  const config = {
    extends: join(REPO, 'tsconfig.json'),
    compilerOptions: { typeRoots: [join(REPO, 'node_modules/@types')] },
    include: ['*.ts'],
  };
  const cwd = tempDir({
    'tsconfig.json': JSON.stringify(config),
    ...Object.fromEntries(copies.map(({ file, text }) => [file, text])),
  });
  const tsc = join(REPO, 'node_modules/typescript/bin/tsc');
  const { stdout } = spawnSync(process.execPath, [tsc, '--pretty', 'false'], { cwd, encoding: 'utf8' });
  const errors = stdout.split(/\n(?=\S)/);
  const unnoticed = copies.filter(
    ({ file, key }) =>
      !errors.some((error) => error.startsWith(file) && error.includes(`'${key}' is missing`)),
  );
  expect(unnoticed.map(({ file, key }) => `${file}: ${key}`)).toEqual([]);
});
