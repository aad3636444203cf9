import type { WeakeningRules } from '../../weakening/rules.ts';

// Deno's tests are JavaScript, and are in that file.
export const weakening: WeakeningRules = {
  manifests: /(?:^|\/)deno\.jsonc?$/,
  scripts: [{ files: /(?:^|\/)deno\.jsonc?$/, key: 'tasks', runner: /\bdeno task\b/ }],
  configs: [
    {
      files: /(?:^|\/)deno\.jsonc?$/,
      excludes: /^(?:(?:test|lint|lint\.rules)\.)?exclude$/,
      includes: /^(?:test|lint)\.include$/,
      strict: /^compilerOptions\.(?:strict\w*|checkJs|no(?:Implicit|Unused|Unchecked)\w+)$/,
    },
  ],
  tools: { test: /^deno test\b/, types: /^deno check\b/, lint: /^deno (?:lint|fmt(?=.* --check))\b/ },
  laxOptions: /--no-check|--no-run|--permit-no-files/,
};
