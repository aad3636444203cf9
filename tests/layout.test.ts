import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { describe, expect, test } from 'vitest';
import { REPO } from './support/cli.ts';

/** A package may import those before it. docs/architecture.md lists them in this order. */
const ORDER = [
  'text',
  'schema',
  'workflow',
  'project',
  'bundle',
  'adapter-kit',
  'checks',
  'intent',
  'runs',
  'messages',
  'hooks',
  'history',
  'compiler',
  'lint',
  'importer',
  'installer',
  'testing',
  'runner',
  'cli',
];
const SCOPE = '@omk-skills/';
const IMPORT = /^(import|export)\b[^;=]*?\bfrom '([^']+)'|\bimport\('([^']+)'\)/gm;

function readImports(folder: string) {
  const src = join(REPO, folder, 'src');
  const files = readdirSync(src, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.ts'),
  );
  return files.flatMap((name) =>
    [...readFileSync(join(src, name), 'utf8').matchAll(IMPORT)].map(([, keyword, written, dynamic]) => {
      const from = written ?? dynamic;
      return {
        file: name.replaceAll(sep, '/'),
        from,
        isExport: keyword === 'export',
        package: from.startsWith(SCOPE) ? from.split('/')[1] : undefined,
        leavesFolder:
          from.startsWith('.') && !resolve(src, dirname(name), from).startsWith(join(REPO, folder, sep)),
      };
    }),
  );
}

test('every package has its place in the order, and in the docs', () => {
  expect(readdirSync(join(REPO, 'packages')).sort()).toEqual(ORDER.toSorted());
  const page = readFileSync(join(REPO, 'docs/architecture.md'), 'utf8');
  expect([...page.matchAll(/^\| `packages\/([\w-]+)` \|/gm)].map(([, name]) => name)).toEqual(ORDER);
});

describe.each(ORDER)('packages/%s', (name) => {
  const imports = readImports(`packages/${name}`);

  test('imports only packages before it, and those by name', () => {
    const allowed = ORDER.slice(0, ORDER.indexOf(name));
    const isAllowed = (other: string) =>
      allowed.includes(other) || (name === 'cli' && other.startsWith('adapter-'));
    expect(imports.filter((one) => one.leavesFolder || (one.package && !isAllowed(one.package)))).toEqual([]);
  });

  test('exports nothing of another package', () => {
    // The one file through which adapters get the few names that they need from below.
    const isKit = (file: string) => name === 'adapter-kit' && file === 'basics.ts';
    expect(imports.filter((one) => one.isExport && one.package && !isKit(one.file))).toEqual([]);
  });
});

test.each(readdirSync(join(REPO, 'harness-adapters')))(
  'the adapter for %s imports adapter-kit alone',
  (id) => {
    const imports = readImports(`harness-adapters/${id}`);
    expect(new Set(imports.map((one) => one.package))).toEqual(new Set([undefined, 'adapter-kit']));
    expect(imports.filter((one) => one.leavesFolder)).toEqual([]);
  },
);
