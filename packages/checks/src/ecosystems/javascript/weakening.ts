import type { WeakeningRules } from '../../weakening/rules.ts';
import { QUOTED, SLASH_COMMENTS } from '../../weakening/text/tokens.ts';

const REGULAR_EXPRESSION =
  /\/(?<=(?:^|[(,=:[!&|?{;]|=>|\breturn)[ \t]{0,40}\/)(?![>*])(?:[^/\\\n[]|\\.|\[(?:[^\]\\\n]|\\.)*\]?)+\/?/;

export const weakening: WeakeningRules = {
  language: {
    sources: /\.(?:[cm]?[jt]sx?|vue|svelte)$/,
    syntax: { comments: SLASH_COMMENTS, strings: [...QUOTED, REGULAR_EXPRESSION], hasTemplates: true },
    blocks: 'call',
    testFiles: /(?:[._-](?:test|spec|cy|e2e)|(?:^|\/)test(?:-[^/]*)?)\.[cm]?[jt]sx?$|(?:^|\/)__tests__\//,
    testFolders: /(?:^|\/)(?:tests?|specs?|e2e)\//,
    tests: [
      /(?<![\w$.]|function )(?:[xf]?it|x?test|x?specify|Deno\.test)(?:\s{0,40}\.(?:only|skip|todo|fixme|fails?|failing|ignore|concurrent|sequential|serial|each|for|skipIf|runIf|todoIf|if|prop)\b){0,4}(?:(?<=each|for|If|if|prop)(?:<[^\n(]{0,200}>)?[("]|(?<!skip|fixme|fail) ?\(|\((?=\s{0,40}"))/,
    ],
    tables: /\.(?:each|for)\(\s{0,40}\[/,
    assertions:
      /(?<![\w$.]|function )(?:expect\w{0,40}(?:\s{0,40}\.(?:soft|poll))?|assert\w{0,40}(?:\.\w{1,40}){0,2}|t\.(?:assert\.\w{1,40}|is|not|ok|true|false|equal|same|deepEqual|throws\w{0,5})|(?:deep|not)?(?:[sS]trict)?[eE]qual|ok|throws|rejects)[(<]|\brequire\("+\)\.(?:\w{0,20}[eE]qual|ok|throws|match)\(|(?<![\w$.])[\w$.]{1,80}\.should\b|\.(?:expect|should)\(/,
    scriptFailures: /\bthrow\b|\bprocess\.exit(?:\((?!0?\))|Code ?= ?(?!0| ))|\bDeno\.exit\((?!0?\))/,
    exits: /\breturn(?: (?:true|undefined|null|done\(\)))?(?= {0,40}[;}\n])|\b(?:process|Deno)\.exit\(0?\)/,
    skipped: [
      /(?<![\w$.])(?:x(?:it|test|describe|context|specify)\b|(?:it|test|describe|suite|context|specify|Deno\.test)(?:\s{0,40}\.\w{1,12}){0,2}\s{0,40}\.(?:skip|todo|fixme|ignore|skipIf|todoIf|runIf|if)\b|(?:this|t|ctx|testInfo)\.(?:skip|todo)\(|(?:skip|pending)\()/,
      /\b(?:skip|todo|ignore):(?! ?false)(?<=(?:\b(?:it|test|describe|suite)\(\s{0,40}"{2,300},\s{0,40}|Deno\.test\()\{[^{}]{0,200})/,
      /\bif ?\((?:false|0)\)/,
    ],
    focused: [
      /(?<![\w$.])(?:f(?:it|describe)\("|(?:it|test|describe|suite|context|specify|Deno\.test)(?:\s{0,40}\.\w{1,12}){0,2}\s{0,40}\.only\b)/,
      /\bonly: ?true(?<=(?:\b(?:it|test|describe|suite)\(\s{0,40}"{2,300},\s{0,40}|Deno\.test\()\{[^{}]{0,200})/,
    ],
    expectedFailure: [
      /(?<![\w$.])(?:it|test)(?:\.\w{1,12})?\.(?:fails?|failing)\b/,
      /\b(?:fails|expectFailure): ?true(?= ?\}, ?(?:async|\())/,
    ],
    swallowed: /\bcatch ?(?:\(\w{0,40}\) ?)?\{\s{0,200}(?:console\.\w{1,9}\([^\n]{0,200}\s{0,80})?\}/,
    suppressionComments:
      /@ts-(?:ignore|nocheck|expect-error)|(?:es|ox|ts)lint[-:]disable|eslint [\w@/-]+: ?["']?(?:off|0)|biome-ignore|deno-lint-ignore|deno-coverage-ignore|(?:istanbul|[cv]8) ignore|node:coverage (?:ignore|disable)|\$Flow(?:FixMe|Ignore)/,
  },
  manifests: /(?:^|\/)package\.json$/,
  scripts: [
    {
      files: /(?:^|\/)package\.json$/,
      key: 'scripts',
      runner: /(?<![\w-])(?:p?npm|yarn|bun(?= run)|run-[sp]|npm-run-all|node --run)(?![\w-])/,
    },
  ],
  configs: [
    {
      files:
        /(?:^|\/)(?:(?:jest|vitest|vite|playwright|ava|cypress)\.(?:[\w-]+\.)?(?:config|workspace)\.\w+|\.(?:mocharc|nycrc|c8rc)(?:\.\w+)?|bunfig\.toml)$/,
      excludes:
        /(?<!(?:optimizeDeps|deps|watch|watched|build|server)\.[\w.]{0,40})\b(?:exclude|ignore|testIgnore|(?:test|coverage|module)PathIgnorePatterns|testNamePattern|f?grep|grepInvert)$/,
      includes:
        /(?:test\.(?:coverage\.)?include|testMatch|testRegex|testDir|roots|spec|specPattern|collectCoverageFrom|test\.(?:dir|root))$/,
      minimums: /[tT]hresholds?\b|^(?:lines|branches|functions|statements)$/,
      strict: /(?:forbidOnly|forbid-only|check-coverage|recursive)$/,
      lax: /(?:passWithNoTests|dangerouslyIgnoreUnhandledErrors|allowOnly|ignoreSnapshots|dry-run)$/,
    },
    {
      files: /(?:^|\/)package\.json$/,
      excludes:
        /^(?:jest\.(?:test|coverage|module)PathIgnorePatterns|mocha\.(?:ignore|exclude|f?grep)|eslintIgnore|(?:nyc|c8)\.exclude)$/,
      includes: /^(?:jest\.(?:testMatch|testRegex|roots)|mocha\.spec|ava\.files)$/,
      minimums: /^jest\.coverageThreshold|^(?:nyc|c8)\.(?:lines|branches|functions|statements)$/,
      lax: /^jest\.passWithNoTests$/,
      severities: /^eslintConfig\.rules\./,
    },
    {
      files: /(?:^|\/)[tj]sconfig(?:\.[\w-]+)?\.json$/,
      excludes: /^exclude$/,
      includes: /^(?:include|files)$/,
      strict:
        /\.(?:strict\w*|alwaysStrict|checkJs|no(?:Implicit|Unused|Unchecked|Fallthrough)\w+|noEmitOnError|exactOptionalPropertyTypes|useUnknownInCatchVariables)$/,
      lax: /\.(?:noCheck|suppress\w+|allowUnreachableCode)$/,
    },
    {
      files: /(?:^|\/)(?:eslint\.config\.\w+|\.(?:es|ox)lintrc(?:\.\w+)?|biome\.jsonc?)$/,
      excludes: /(?<!(?:formatter|rules)\.[\w./@-]{0,80})\b(?:ignores?|ignorePatterns)$/,
      includes: /^(?:files|linter)\.includes?$/,
      strict: /(?:linter\.enabled|rules\.recommended)$/,
      severities:
        /\brules\.(?:[^.]+|(?:a11y|complexity|correctness|nursery|performance|security|style|suspicious)\.\w+(?:\.level)?)$/,
    },
    { files: /(?:^|\/)\.eslintignore$/, format: 'lines', excludes: /^[^!]/ },
    { files: /(?:^|\/)next\.config\.\w+$/, lax: /(?:ignoreBuildErrors|ignoreDuringBuilds)$/ },
  ],
  tools: {
    test: /^(?:vitest(?: run)?|jest|mocha|ava|tap|jasmine|playwright test|cypress run|bun test|(?:node|tsx)(?=(?: \S+){0,9} --test\b(?!-)))(?= |$)/,
    types: /^(?:(?:vue-)?tsc|tsgo|svelte-check|flow)(?= |$)/,
    lint: /^(?:eslint|oxlint|biome (?:check|lint|ci)|stylelint|standard|xo|next lint|prettier(?=.* (?:--check|-c)\b))(?= |$)/,
    build: /^(?:(?:vite|next|astro|nuxt) build|webpack|rollup|esbuild|tsup|tsdown)(?= |$)/,
  },
  laxOptions:
    /--pass(?:WithNoTests|-with-no-tests)|--no-error-on-unmatched\S*|--noCheck|--if-present|--onlyChanged|--changed(?:Since)?(?:=\S+)?|--(?:list|listTests|dry-run|test-only|updateSnapshot|update-snapshots)|(?<=(?:jest|vitest) (?:\S+ ){0,9})(?:-u|--update|-t[ =]\S+)|(?<=(?:mocha|playwright) (?:\S+ ){0,9})-[gf][ =]\S+|(?<=eslint (?:\S+ ){0,9})--quiet|--(?:strict\w*|noImplicit\w+) false|--(?:testNamePattern|testPathPatterns?|testPathIgnorePatterns|test-(?:name|skip)-pattern|f?grep|grep-invert|ignore-pattern|ignore|exclude|filter|skip|shard)[ =]\S+/,
  strictOptions: /--(?:strict|error-on-warnings|forbid-only|check-coverage|coverage|recursive)/,
};
