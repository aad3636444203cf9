import type { WeakeningRules } from '../../weakening/rules.ts';

export const weakening: WeakeningRules = {
  scripts: [
    { files: /(?:^|\/)\.?[Jj]ustfile$/, runner: /(?<![\w-])just(?![\w-])/, ignoresErrors: /^\s+@?-/ },
  ],
};
