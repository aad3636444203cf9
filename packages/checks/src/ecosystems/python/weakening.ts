import type { WeakeningRules } from '../../weakening/rules.ts';
import { HASH_COMMENT, QUOTED, TRIPLE_QUOTED, TRIPLE_SINGLE_QUOTED } from '../../weakening/text/tokens.ts';

export const weakening: WeakeningRules = {
  language: {
    sources: /\.pyi?$/,
    syntax: { comments: [HASH_COMMENT], strings: [TRIPLE_QUOTED, TRIPLE_SINGLE_QUOTED, ...QUOTED] },
    blocks: 'indent',
    testFiles: /(?:^|\/)(?:test[^/]*|[^/]*_test|conftest)\.py$/,
    testFolders: /(?:^|\/)tests?\//,
    tests: [/\bdef (?<name>test\w*)/],
    uncollected: /^class (?!Test|\w{0,80}(?:Mixin|Base))\w{1,80}(?:\((?:object)?\))?:/,
    tables: /\.parametrize\(\s{0,40}(?:"+|[([][", ]{1,200}[)\]]),\s{0,40}[[(]/,
    assertions:
      /\bassert\b|(?<![\w.]|def )(?:\w{1,40}\.){0,4}_?assert\w{1,40}\(|\bpytest\.(?:raises|warns)\(/,
    failures: /\b(?:self|pytest)\.fail\(|\braise AssertionError\b/,
    scriptFailures: /\braise\b|\b(?:sys\.)?exit\((?!0?\))/,
    exits: /\breturn(?: None| True)? {0,40}$|\b(?:sys\.)?exit\(0?\)/,
    skipped: [
      /@(?:\w{1,20}\.){0,2}skip(?:if|If|Unless)?\b|\bpytest\.(?:mark\.skip(?:if)?\b|skip\(|importorskip\()|\bself\.skipTest\(|\braise (?:unittest\.)?SkipTest\b|\b__test__ ?= ?False|\bif (?:False|0):/,
    ],
    expectedFailure: [/@(?:\w{1,20}\.){0,2}(?:xfail|expectedFailure)\b|\bpytest\.(?:mark\.)?xfail\b/],
    swallowed:
      /\bexcept(?: (?:AssertionError|Exception|BaseException)(?: as \w{1,20})?)?:\s{1,80}(?:pass\b|print\(|\.\.\.)/,
    suppressionComments:
      /(?:ruff: ?|flake8: ?)?noqa\b|(?:type|pyright|ty|pyrefly): ?ignore|mypy: ?(?:ignore-errors|disable-error-code)|pylint: ?(?:disable|skip-file)|pragma: ?no (?:cover|branch)|nosec\b/i,
  },
  manifests: /(?:^|\/)(?:pyproject\.toml|setup\.py)$/,
  configs: [
    {
      files:
        /(?:^|\/)(?:pyproject\.toml|setup\.cfg|tox\.ini|\.?(?:pytest|mypy)\.(?:ini|toml)|\.?ruff\.toml|\.flake8|\.coveragerc|\.?pylintrc|pyrightconfig\.json)$/,
      excludes:
        /^(?!.*(?:setuptools|hatch|poetry|black|isort|format|options\.packages|pdm|flit))(?:.*\.)?(?:norecursedirs|(?:extend[-_])?(?:exclude|ignore)|omit|exclude_(?:lines|also)|disable|disable_error_code|(?:extend-)?per-file-ignores(?:\..*)?)$/,
      includes:
        /(?:testpaths|python_(?:files|classes|functions)|mypy\.files|(?:^|lint\.|ruff\.|flake8\.)(?:extend-)?select)$/,
      minimums: /fail[_-]under$/,
      strict: /\b(?:strict\w*|xfail_strict|disallow_\w+|warn_\w+|check_untyped_defs)$/,
      lax: /\b(?:ignore_errors|ignore_outcome|ignore_missing_imports)$/,
      severities: /\b(?:typeCheckingMode|report[A-Z]\w+)$/,
      commands: /\b(?:addopts|testenv[^.]*\.commands)$/,
    },
    {
      files: /(?:^|\/)conftest\.py$/,
      format: 'lines',
      lax: /^collect_ignore|^def pytest_ignore_collect|\bexitstatus ?= ?0|^items(?:\[:\] ?=|\.(?:remove|clear|pop)\()/,
    },
  ],
  tools: {
    test: /^(?:pytest|py\.test|unittest(?: discover)?|nose2|tox|nox|(?:python[\d.]* |\.\/)manage\.py test)(?= |$)/,
    types: /^(?:mypy|(?:based)?pyright|ty check)(?= |$)/,
    lint: /^(?:ruff(?: check| format(?=.* --check))?|flake8|pylint|bandit|black(?=.* --check))(?= |$)/,
  },
  laxOptions:
    /--(?:deselect|ignore-glob|extend-ignore|extend-exclude|disable)[ =]\S+|(?<=(?:pytest|unittest|^tool) (?:\S+ ){0,9})-[km] ?(?:not )?\S+(?: (?:and|or) (?:not )?\S+)*|--(?:exit-zero|collect-only|co|lf|last-failed|no-cov|ignore-missing-imports|suppress-no-test-exit-code)/,
  strictOptions: /-W ?error|--strict-\w+|--doctest-modules/,
};
