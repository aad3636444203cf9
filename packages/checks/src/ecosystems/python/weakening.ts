import { pattern } from '../../patterns.ts';
import type { ConfigRule, Language, Usage, WeakeningRules } from '../../weakening/rules.ts';
import {
  HASH_COMMENT,
  QUOTED,
  SPACE,
  TRIPLE_QUOTED,
  TRIPLE_SINGLE_QUOTED,
} from '../../weakening/text/tokens.ts';

/** `@`, `@unittest.` or `@pytest.mark.` */
const DECORATOR = /@(?:\w{1,20}\.){0,2}/;
/** `"a, b"`, or a list of such strings. */
const ARGUMENT_NAMES = /"+|[([][", ]{1,200}[)\]]/;
const CATCH_ALL = pattern`\bexcept(?: ${['AssertionError', 'Exception', 'BaseException']}(?: as \w{1,20})?)?:`;

const SHARED_FILES = ['pyproject.toml', 'setup.cfg', 'tox.ini'];
const TYPE_CHECKERS = ['mypy', 'pyright', 'ty check', 'pyrefly check'];
const COVERAGE: Usage = {
  setting: { words: ['fail_under', 'fail-under'], files: [...SHARED_FILES, '.coveragerc', 'pytest.ini'] },
};

const language: Language = {
  extensions: ['py', 'pyi'],
  interpreters: ['python'],
  syntax: { comments: [HASH_COMMENT], strings: [TRIPLE_QUOTED, TRIPLE_SINGLE_QUOTED, ...QUOTED] },
  blocks: 'indent',
  testFiles: [
    'test_*.py',
    'test.py',
    'tests.py',
    /(?:^|\/)tests?\/(?:.*\/)?test\w*\.py$/,
    '*_test.py',
    'conftest.py',
  ],
  testFolders: /(?:^|\/)tests?\//,
  tests: [/\bdef (?<name>test\w*)/],
  uncollected: /^class (?!Test|\w{0,80}(?:Mixin|Base))\w{1,80}(?:\((?:object)?\))?:/,
  tables: pattern`\.parametrize\(${SPACE}${ARGUMENT_NAMES},${SPACE}[[(]`,
  assertions: [
    /\bassert\b/,
    /(?<![\w.]|def )(?:\w{1,40}\.){0,4}_?assert\w{1,40}\(/,
    /\bpytest\.(?:raises|warns)\(/,
  ],
  failures: [/\b(?:self|pytest)\.fail\(/, /\braise AssertionError\b/],
  scriptFailures: [/\braise\b/, /\b(?:sys\.)?exit\((?!0?\))/],
  exits: [/\breturn(?: None| True)? {0,40}$/, /\b(?:sys\.)?exit\(0?\)/],
  skipped: [
    pattern`${DECORATOR}${['skip', 'skipif', 'skipIf', 'skipUnless']}\b`,
    pattern`\b${['pytest.mark.skip', 'pytest.skip(', 'pytest.importorskip(', 'self.skipTest(']}`,
    /\braise (?:unittest\.)?SkipTest\b/,
    /\b__test__ ?= ?False/,
    /\bif (?:False|0):/,
  ],
  expectedFailure: [pattern`${DECORATOR}${['xfail', 'expectedFailure']}\b`, /\bpytest\.(?:mark\.)?xfail\b/],
  swallowed: pattern`${CATCH_ALL}\s{1,80}${[/pass\b/, 'print(', '...']}`,
  suppressions: [
    { tools: ['ruff', 'flake8'], comments: [/(?:ruff: ?|flake8: ?)?noqa\b/] },
    { tools: TYPE_CHECKERS, comments: [/type: ?ignore/] },
    { tools: ['mypy'], comments: [/mypy: ?(?:ignore-errors|disable-error-code)/] },
    { tools: ['pyright'], comments: [/pyright: ?ignore/] },
    { tools: ['ty check'], comments: [/ty: ?ignore/] },
    { tools: ['pyrefly check'], comments: [/pyrefly: ?ignore/] },
    { tools: ['pylint'], comments: [/pylint: ?(?:disable|skip-file)/] },
    { tools: ['bandit'], comments: [/nosec\b/] },
    { ...COVERAGE, comments: [/pragma: ?no (?:cover|branch)/] },
  ],
};

/** A tool's settings are in files of its own, or in a section with its name in a file that all tools share. */
function describeTool(name: string, ownFiles: string[], rules: Omit<ConfigRule, 'files'>): ConfigRule[] {
  return [
    { ...rules, files: ownFiles },
    { ...rules, files: SHARED_FILES, within: [`${name}*`, `tool.${name}*`, `tool:${name}*`] },
  ];
}

const LINT_RULES = {
  excludes: ['*exclude', '*ignore', '*per-file-ignores', '*per-file-ignores.*', 'disable'],
  enables: ['select', 'extend-select'],
  except: ['*format.*', '*isort.*'],
};

const configs: ConfigRule[] = [
  ...describeTool('pytest', ['*pytest.ini', '*pytest.toml'], {
    excludes: ['norecursedirs'],
    includes: ['testpaths', 'python_files', 'python_classes', 'python_functions'],
    strict: ['strict*', 'xfail_strict'],
    commands: ['addopts'],
    optionsFor: 'pytest',
  }),
  ...describeTool('mypy', ['*mypy.ini'], {
    tools: ['mypy'],
    excludes: ['exclude', 'disable_error_code'],
    includes: ['mypy.files'],
    strict: ['strict*', 'disallow_*', 'warn_*', 'check_untyped_defs'],
    lax: ['ignore_errors', 'ignore_missing_imports'],
  }),
  ...describeTool('pyright', ['pyrightconfig.json'], {
    tools: ['pyright'],
    excludes: ['exclude', 'ignore'],
    strict: ['strict*'],
    severities: ['typeCheckingMode', 'report*'],
  }),
  ...describeTool('ruff', ['*ruff.toml'], { ...LINT_RULES, tools: ['ruff'] }),
  ...describeTool('flake8', ['.flake8'], { ...LINT_RULES, tools: ['flake8'] }),
  ...describeTool('pylint', ['*pylintrc'], { ...LINT_RULES, tools: ['pylint'] }),
  ...describeTool('coverage', ['.coveragerc'], {
    ...COVERAGE,
    excludes: ['omit', 'exclude_lines', 'exclude_also'],
    minimums: ['fail_under'],
  }),
  {
    tools: ['tox'],
    files: ['tox.ini', 'setup.cfg'],
    within: ['testenv*'],
    lax: ['ignore_errors', 'ignore_outcome'],
    commands: ['commands'],
  },
  {
    files: ['conftest.py'],
    format: 'lines',
    lax: [
      /^collect_ignore/,
      /^def pytest_ignore_collect/,
      /\bexitstatus ?= ?0/,
      /^items\[:\] ?=/,
      /^items\.(?:remove|clear|pop)\(/,
    ],
  },
];

export const weakening: WeakeningRules = { language, manifests: ['pyproject.toml', 'setup.py'], configs };
