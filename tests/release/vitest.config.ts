import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Each test installs and builds a fresh clone, and removes it afterwards.
  test: { root: import.meta.dirname, testTimeout: 600_000, hookTimeout: 120_000, maxWorkers: '100%' },
  cacheDir: '../../.cache/vitest-release',
});
