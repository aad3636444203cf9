/**
 * A module that is costly to load and that many processes never call. The code that calls it is synchronous, so it
 * cannot use `import()`.
 */
export interface Deferred {
  /** Matches the path as it is imported. */
  filter: RegExp;
  /** The exports that are called. */
  functions?: string[];
  /** Or else its default export is an object, whose members are used. */
  isObject?: boolean;
  /** It is no library. */
  isOurs?: boolean;
}

export const DEFERRED = {
  crypto: { filter: /^node:crypto$/, functions: ['createHash'] },
  processes: { filter: /^node:child_process$/, functions: ['spawn', 'spawnSync'] },
  network: { filter: /^node:net$/, functions: ['createServer'] },

  ajv: { filter: /^ajv\/dist\/2020\.js$/, functions: ['Ajv2020'] },
  chokidar: { filter: /^chokidar$/, functions: ['watch'] },
  colors: { filter: /^picocolors$/, isObject: true },
  glob: { filter: /^tinyglobby$/, functions: ['globSync'] },
  ignore: { filter: /^ignore$/, functions: ['default'] },
  spelling: { filter: /^fastest-levenshtein$/, functions: ['distance'] },
  toml: { filter: /^smol-toml$/, functions: ['parse', 'stringify'] },
  which: { filter: /^which$/, isObject: true },
  width: { filter: /^string-width$/, functions: ['default'] },
  xml: { filter: /^sax$/, isObject: true },
  yaml: { filter: /^yaml$/, functions: ['parse'] },

  config: {
    filter: /^@omk-skills\/project\/config$/,
    functions: ['parseConfig', 'listSettings', 'camelCase'],
    isOurs: true,
  },
  discovery: {
    filter: /\/discovery\/discover\.ts$/,
    functions: ['discoverChecks', 'runsTests'],
    isOurs: true,
  },
  interpret: { filter: /\/interpret(\.ts)?$/, functions: ['violations'], isOurs: true },
  markdown: { filter: /\/remark\.ts$/, functions: ['parseMarkdown'], isOurs: true },
  'run-check': { filter: /\/run-check\.ts$/, functions: ['runCheck'], isOurs: true },
  soundness: {
    filter: /^@omk-skills\/schema\/soundness$/,
    functions: ['isRun', 'isConversation'],
    isOurs: true,
  },
  tracking: { filter: /\/tracking\/track\.ts$/, functions: ['trackResults'], isOurs: true },
  weakening: { filter: /\/weakening\/index\.ts$/, functions: ['canWeaken', 'findWeakening'], isOurs: true },
} satisfies Record<string, Deferred>;

export type DeferredName = keyof typeof DEFERRED;
export const ALL_DEFERRED = Object.keys(DEFERRED) as DeferredName[];
