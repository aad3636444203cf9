import type { Ecosystem } from '../ecosystem.ts';

export const make: Ecosystem = {
  scripts: [
    {
      files: /(?:^|\/)(?:GNUm|[Mm])akefile$/,
      runner: /(?<![\w-])g?make(?![\w-])|\$[({]MAKE[)}]/,
      ignoresErrors: /^\s+[@+]?-|^\.IGNORE:|^MAKEFLAGS\b.*(?: -i\b|--ignore-errors)/,
    },
  ],
  laxOptions: /(?<=make (?:\S+ ){0,9})(?:-[in]|--ignore-errors)/,
};

export const just: Ecosystem = {
  scripts: [
    { files: /(?:^|\/)\.?[Jj]ustfile$/, runner: /(?<![\w-])just(?![\w-])/, ignoresErrors: /^\s+@?-/ },
  ],
};
