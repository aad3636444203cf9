import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{packages,harness-adapters}/*/test/**/*.test.ts', 'tests/**/*.test.ts'],
    exclude: ['**/node_modules/**', 'tests/harnesses/**', 'tests/release/**', 'tests/windows/**'],
    // Many tests start processes, on machines that may be busy.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // vitest would leave one of two cores idle.
    maxWorkers: '100%',
  },
});
