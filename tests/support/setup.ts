// Runs before each test file.
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { afterAll, beforeEach, vi } from 'vitest';

// The runtime keeps a few files for each user, and must not find another test's, or the developer's.
beforeEach(() => {
  vi.stubEnv('XDG_STATE_HOME', join(process.env.OMK_TEST_SCRATCH, `state-${randomUUID()}`));
  return vi.unstubAllEnvs;
});

// The next file may run in the same process.
afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});
