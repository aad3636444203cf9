// What a file's name says about who writes it.
import { posix } from 'node:path';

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

const TEST_WORDS = ['test', 'tests', 'spec', 'specs', 'conftest', 'e2e', 'cy', 'feature', 'bats'];

/** A guess from the words in the path, which errs towards yes. */
export function looksLikeTest(path: string): boolean {
  const words = path.split(/[^A-Za-z0-9]+|(?<=[a-z])(?=[A-Z])/);
  return words.some((word) => TEST_WORDS.includes(word.toLowerCase()));
}

/** Where not all files can be stored, those of the lowest rank are: tests, then other sources, then the rest. */
export function rankByKind(path: string): number {
  if (!isSource(path)) return 2;
  return looksLikeTest(path) ? 0 : 1;
}

const CREDENTIALS = {
  names: [
    '.netrc',
    '_netrc',
    '.npmrc',
    '.pypirc',
    '.pgpass',
    '.my.cnf',
    '.htpasswd',
    '.git-credentials',
    '.dockercfg',
    '.s3cfg',
    '.boto',
    '.envrc',
    '.dev.vars',
    '.vault-token',
    'auth.json',
    'kubeconfig',
    'token.json',
  ],
  prefixes: ['.env.', '.env-', '.env_', 'id_rsa', 'id_dsa', 'id_ecdsa', 'id_ed25519'],
  suffixes: [
    '.env',
    '.pem',
    '.key',
    '.p8',
    '.p12',
    '.pfx',
    '.ppk',
    '.jks',
    '.keystore',
    '.kdbx',
    '.tfvars',
    '.tfvars.json',
    '.tfstate',
    '.tfstate.backup',
  ],
  folders: ['.ssh', '.aws', '.gnupg', '.kube', '.secrets'],
  /** In the name of a file of data. Source code about credentials is none. */
  words: ['credential', 'secret', 'service-account', 'service_account', 'serviceaccount'],
  dataExtensions: [
    '',
    '.json',
    '.yaml',
    '.yml',
    '.toml',
    '.ini',
    '.txt',
    '.xml',
    '.properties',
    '.conf',
    '.cfg',
    '.csv',
  ],
  /** These show the form of such a file, and are meant to be committed. */
  sampleWords: ['example', 'sample', 'template', 'dist', 'pub'],
};

/** Whether a file of that name commonly holds keys or passwords. */
export function isCredentials(path: string): boolean {
  const { names, prefixes, suffixes, folders, words, dataExtensions, sampleWords } = CREDENTIALS;
  const parents = path.toLowerCase().split('/');
  const name = parents.pop() ?? '';
  if (name.split(/[._-]/).some((word) => sampleWords.includes(word))) return false;
  return (
    names.includes(name) ||
    prefixes.some((prefix) => name.startsWith(prefix)) ||
    suffixes.some((suffix) => name.endsWith(suffix)) ||
    parents.some((folder) => folders.includes(folder)) ||
    (words.some((word) => name.includes(word)) && dataExtensions.includes(posix.extname(name)))
  );
}
