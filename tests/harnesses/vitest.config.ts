import { basename } from 'node:path';
import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';

const LONGEST_FIRST = ['long-plan', 'contract', 'overnight', 'unattended', 'scenarios', 'providers', 'teams'];

// vitest takes a short file for a quick one, and would leave the longest to run alone at the end.
class LongestFirst extends BaseSequencer {
  async sort(files) {
    const rank = ({ moduleId }) => {
      const index = LONGEST_FIRST.indexOf(basename(moduleId, '.test.ts'));
      return index < 0 ? LONGEST_FIRST.length : index;
    };
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  test: {
    root: import.meta.dirname,
    include: ['**/*.test.ts'],
    globalSetup: 'support/mount-points.ts',
    // Each test starts a harness or two, on machines that may be busy.
    testTimeout: 300_000,
    hookTimeout: 120_000,
    // vitest would leave one of two cores idle, and a harness spends part of its time waiting.
    maxWorkers: '100%',
    sequence: { sequencer: LongestFirst },
  },
  // The default is inside node_modules, which here holds the harnesses and nothing else.
  cacheDir: '../../.cache/vitest-harnesses',
});
