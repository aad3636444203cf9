import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

const OTHER_SUITES = ['tests/harnesses/', 'tests/release/', 'tests/windows/'];

function listTests(dir: string): string[] {
  return readdirSync(join(import.meta.dirname, dir), { withFileTypes: true }).flatMap((entry) => {
    const path = `${dir}${entry.name}`;
    if (!entry.isDirectory()) return path.endsWith('.test.ts') ? [path] : [];
    const isLeftOut = ['node_modules', 'dist'].includes(entry.name) || OTHER_SUITES.includes(`${path}/`);
    return isLeftOut ? [] : listTests(`${path}/`);
  });
}

/** Loading the packages costs more than most files' tests, so files share a process unless they replace a module. */
function needsOwnProcess(file: string): boolean {
  return /\bvi\.(?:mock|doMock|resetModules)\(/.test(readFileSync(join(import.meta.dirname, file), 'utf8'));
}

export default defineConfig(({ mode }) => {
  const files = ['packages/', 'harness-adapters/', 'tests/'].flatMap(listTests);
  const isolated = files.filter(needsOwnProcess);
  const common = {
    setupFiles: 'tests/support/setup.ts',
    env: { OMK_TEST_DEPTH: mode === 'full' ? 'full' : 'quick' },
    // Many tests start processes, on machines that may be busy.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  };
  return {
    test: {
      globalSetup: 'tests/support/scratch.ts',
      // vitest would leave one of two cores idle.
      maxWorkers: '100%',
      projects: [
        { test: { ...common, name: 'shared', include: files, exclude: isolated, isolate: false } },
        { test: { ...common, name: 'isolated', include: isolated } },
      ],
    },
  };
});
