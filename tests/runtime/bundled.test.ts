import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { REPO } from '../support/cli.ts';

// Most tests call the engine's source, and would not see a library that breaks when it is bundled.
const folder = join(REPO, 'packages/cli/dist/engine/runtime');

test.each(readdirSync(folder))('the built %s loads', (name) => {
  expect(Object.keys(createRequire(import.meta.url)(join(folder, name)))).not.toEqual([]);
});
