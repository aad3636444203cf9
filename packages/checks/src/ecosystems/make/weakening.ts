import type { WeakeningRules } from '../../weakening/rules.ts';

export const weakening: WeakeningRules = {
  scripts: [
    {
      files: /(?:^|\/)(?:GNUm|[Mm])akefile$/,
      runner: /(?<![\w-])g?make(?![\w-])|\$[({]MAKE[)}]/,
      ignoresErrors: /^\s+[@+]?-|^\.IGNORE:|^MAKEFLAGS\b.*(?: -i\b|--ignore-errors)/,
    },
  ],
  laxOptions: /(?<=make (?:\S+ ){0,9})(?:-[in]|--ignore-errors)/,
};
