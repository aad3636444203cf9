import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { REPO } from '../support/cli.ts';

// Most tests call the engine's source, and would not see a library that breaks when it is bundled.
const folder = join(REPO, 'packages/cli/dist/engine/runtime');

// It is a program, which runs when it is loaded. tests/installing/pack-code.test.ts starts it.
const libraries = readdirSync(folder).filter((name) => name !== 'pack-code.cjs');

test.each(libraries)('the built %s loads', (name) => {
  expect(Object.keys(createRequire(import.meta.url)(join(folder, name)))).not.toEqual([]);
});
