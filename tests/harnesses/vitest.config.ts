import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    root: import.meta.dirname,
    include: ['**/*.test.ts'],
    // Each test starts a harness or two, on machines that may be busy.
    testTimeout: 300_000,
    hookTimeout: 120_000,
    // vitest would leave one of two cores idle, and a harness spends part of its time waiting.
    maxWorkers: '100%',
  },
  // The default is inside node_modules, which here holds the harnesses and nothing else.
  cacheDir: '../../.cache/vitest-harnesses',
});
