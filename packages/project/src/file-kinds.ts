// What a file's name says about who writes it.

const SOURCE =
  /\.(?:[cm]?[jt]sx?|vue|svelte|astro|s?css|less|py|pyi|rb|erb|php|go|rs|java|kts?|scala|groovy|gradle|cs|fs|vb|swift|mm?|[ch](?:c|h|pp|xx)?|zig|exs?|erl|hs|clj|dart|lua|p[lm]|r|jl|sql|proto|graphql|tf|(?:ba|z)?sh|ps1|cmake|mk|toml|ya?ml|mdx?)$/i;
const LOG =
  /(?:\.log(?:[.-][\d.-]+)?|\.pid|\.out|\.sw[op]|[-.]log\.(?:txt|jsonl?)|\.(?:db|sqlite3?)-(?:wal|shm|journal)|(?:^|\/)(?:log\.txt|\.DS_Store))$|(?:^|\/)logs?\//i;
const REPORT =
  /(?:^|\/)(?:[^/]*(?:junit|coverage|report|test-?results?)[^/]*\.(?:xml|txt|html|json|info|tap)|TEST-[^/]*\.xml|lcov\.info|\.coverage(?:\.[^/]*)?|\.\w*cache|\.phpunit\.result\.cache)$|\.(?:tsbuildinfo|pyc|class|o|obj|gcda|gcno|profraw|trx|lcov)$/;
const OUTPUT_FOLDER =
  /^(?:.*?\/)??(?:coverage|htmlcov|\.nyc_output|dist|build|out|target|obj|bin\/(?:Debug|Release)|\.next|\.turbo|\.gradle|\.?cache|\.\w+_cache|__pycache__|node_modules|test-results|TestResults|playwright-report)\//;
const TEST_DATA = /(?:^|\/)(?:fixtures?|testdata|golden|expected|__snapshots__)\//;

export function isSource(path: string): boolean {
  return SOURCE.test(path);
}

export function isLog(path: string): boolean {
  return LOG.test(path) && !isSource(path) && !TEST_DATA.test(path);
}

export function isReport(path: string): boolean {
  return (
    REPORT.test(path) && !TEST_DATA.test(path) && !/^(?:src|app|lib)\/.*\.(?:html|json|xml|txt)$/.test(path)
  );
}

/** The folder on the path that tools write their output to, if there is one. */
export function findOutputFolder(path: string): string | undefined {
  return OUTPUT_FOLDER.exec(path)?.[0];
}
