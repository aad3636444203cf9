import { existsSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DISCOVERY, FAILURES, LENDING, RESULTS, TOOLSETS, WEAKENING } from '../src/ecosystems/index.ts';

const LISTS = {
  discovery: DISCOVERY,
  failures: FAILURES,
  lending: LENDING,
  results: RESULTS,
  tools: TOOLSETS,
  weakening: WEAKENING,
};
const dir = new URL('../src/ecosystems/', import.meta.url);
const files = readdirSync(dir).flatMap((name) =>
  Object.keys(LISTS)
    .filter((job) => existsSync(new URL(`${name}/${job}.ts`, dir)))
    .map((job) => [name, job]),
);

test.each(files)('%s/%s.ts is in its list', async (name, job) => {
  expect(LISTS[job]).toContain((await import(`../src/ecosystems/${name}/${job}.ts`))[job]);
});

test('a suppression or a config names only tools that exist', () => {
  const known = TOOLSETS.flatMap(({ tools = [] }) => tools.map(({ commands }) => commands[0]));
  const named = WEAKENING.flatMap(({ language, configs = [] }) => [
    ...(language?.suppressions ?? []),
    ...configs,
  ]).flatMap(({ tools = [] }) => tools);
  expect(named.filter((name) => !known.includes(name))).toEqual([]);
});
