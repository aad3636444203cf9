import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { HARNESSES } from '../../packages/cli/src/harnesses.ts';
import { REPO } from '../support/cli.ts';
import { adapters, code, table } from './pages.ts';

const read = (path: string) => readFileSync(join(REPO, path), 'utf8');
const PAGE = 'docs/harnesses.md';
const GENERATED = /(?<=<!-- Generated [^\n]*-->\n).*(?=<!-- End of the generated)/s;

test('the first table of harnesses is what the adapters say (pnpm docs:update)', async () => {
  const rows = HARNESSES.map(async ({ adapter, loadInstallation }) => [
    adapter.title,
    code(adapter.id),
    code((await loadInstallation()).program),
    adapter.testedVersion,
    adapter.wording.role('NAME'),
  ]);
  const generated = table(['', 'Id', 'Program', 'Version tested', 'A role is'], await Promise.all(rows));
  await expect(read(PAGE).replace(GENERATED, () => `${generated}\n`)).toMatchFileSnapshot(join(REPO, PAGE));
});

test('each harness has a row in every table of harnesses, and a section', () => {
  const titles = adapters.map(({ title }) => title).sort();
  const tables = read(PAGE).match(/^\| +\|.*\n(?:\|.*\n)+/gm);
  expect(tables.length).toBeGreaterThan(3);
  for (const text of tables)
    expect([...text.matchAll(/^\| (\w[^|]*) \|/gm)].map(([, title]) => title).sort()).toEqual(titles);
  for (const title of titles) expect(read(PAGE)).toContain(`\n## ${title}\n`);
});

test.each(adapters)(
  '$title is pinned at its tested version, and tried at its latest',
  ({ id, testedVersion }) => {
    const daily = read('.github/workflows/latest-harnesses.yml');
    const [, from, name] = new RegExp(`harness: ${id}, (package|wheel): '?([^' ]+)`).exec(daily);
    if (from === 'wheel')
      expect(read('tests/harnesses/requirements.txt')).toContain(
        `${name}==${testedVersion.replace('-rc.', 'rc')}\n`,
      );
    else expect(JSON.parse(read('tests/harnesses/package.json')).dependencies[name]).toBe(testedVersion);
    expect(/harness: \[(.*)\]/.exec(read('.github/workflows/ci.yml'))[1].split(', ')).toContain(id);
  },
);
