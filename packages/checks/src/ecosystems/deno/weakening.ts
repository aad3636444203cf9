import type { WeakeningRules } from '../../weakening/rules.ts';

const FILES = ['deno.json', 'deno.jsonc'];

// Deno's tests are JavaScript, and are described in that folder.
export const weakening: WeakeningRules = {
  manifests: FILES,
  configs: [
    {
      files: FILES,
      excludes: [/^exclude$/, 'test.exclude', 'lint.exclude', 'lint.rules.exclude'],
      includes: ['test.include', 'lint.include'],
      strict: ['strict*', 'checkJs', 'noImplicit*', 'noUnused*', 'noUnchecked*'],
    },
  ],
};
