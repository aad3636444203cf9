import { describe, expect, test } from 'vitest';
import { discoverChecks, runsTests } from '../src/discovery/discover.ts';
import { projectOf, scripts } from './project.ts';

type Files = Record<string, string>;
const touch = (...paths: string[]): Files => Object.fromEntries(paths.map((path) => [path, '']));
const VITEST = scripts({ test: 'vitest run' });
const UNITTEST = 'import unittest\nclass Sum(unittest.TestCase):\n    def test_sum(self): pass\n';
const RAILS = touch('Gemfile', 'bin/rails', 'config/application.rb', 'test/test_helper.rb');
const CMAKE = 'cmake -S . -B build && cmake --build build';
const CTEST = `${CMAKE} && ctest --test-dir build --output-on-failure --no-tests=error`;

const WITH_TESTS: [string, Files, string[]][] = [
  [
    'npm',
    { 'package.json': scripts({ test: 'jest', build: 'tsc', dev: 'vite' }) },
    ['npm run build', 'npm run test'],
  ],
  ['pnpm', { 'package.json': VITEST, ...touch('pnpm-lock.yaml') }, ['pnpm run test']],
  ['Cargo', touch('Cargo.toml'), ['cargo test --no-fail-fast']],
  ['Go', touch('go.mod'), ['go vet ./...', 'go test ./...']],
  [
    'go.work',
    {
      'go.work': 'go 1.22\nuse (\n\t./api // main\n\t./lib\n)\nuse ./cli\n',
      ...touch('api/go.mod', 'lib/go.mod'),
    },
    ['go vet ./api/... ./lib/... ./cli/...', 'go test ./api/... ./lib/... ./cli/...'],
  ],
  ['Maven', touch('pom.xml'), ['mvn test']],
  ['Maven modules', { 'pom.xml': '<module>api</module>', ...touch('mvnw', 'api/pom.xml') }, ['./mvnw test']],
  ['Gradle', touch('build.gradle'), ['gradle test']],
  ['Gradle subprojects', touch('settings.gradle.kts', 'gradlew', 'app/build.gradle.kts'), ['./gradlew test']],
  ['a .NET solution', touch('Shop.sln', 'Shop.Api/Shop.Api.csproj'), ['dotnet test']],
  ['a .NET solution beside a project', touch('My Shop.sln', 'Shop.csproj'), ['dotnet test "My Shop.sln"']],
  [
    '.NET with no solution',
    touch('src/A/A.csproj', 'tests/A.Tests/A.Tests.csproj'),
    ['dotnet test tests/A.Tests/A.Tests.csproj'],
  ],
  ['a Composer script', { 'composer.json': scripts({ test: 'phpunit' }) }, ['composer test']],
  ['PHPUnit', touch('composer.json', 'phpunit.xml.dist'), ['php vendor/bin/phpunit']],
  ['Pest', { 'composer.json': '{"require-dev":{"pestphp/pest":"^3"}}' }, ['php vendor/bin/pest']],
  [
    'Laravel with a package.json',
    { 'package.json': scripts({ build: 'vite build' }), ...touch('composer.json', 'artisan') },
    ['npm run build', 'php artisan test'],
  ],
  ['Bundler with RSpec', touch('Gemfile', 'spec/spec_helper.rb'), ['bundle exec rspec']],
  ['Bundler with Rake', { Gemfile: '', Rakefile: 'Rake::TestTask.new' }, ['bundle exec rake test']],
  ['Rails', RAILS, ['bin/rails test']],
  ['Rails with RSpec', touch('Gemfile', 'bin/rails', '.rspec'), ['bundle exec rspec']],
  [
    'Rails with a package.json',
    { ...RAILS, 'package.json': scripts({ build: 'esbuild app/javascript/*.*' }) },
    ['npm run build', 'bin/rails test'],
  ],
  [
    'Rails with JavaScript tests too',
    { ...RAILS, 'package.json': VITEST },
    ['npm run test', 'bin/rails test'],
  ],
  ['Deno', touch('deno.json'), ['deno test']],
  ['a Deno task', { 'deno.jsonc': '// tasks\n{"tasks":{"test":"deno test -A"}}' }, ['deno task test']],
  ['CMake', { 'CMakeLists.txt': 'project(a)\nenable_testing()\n' }, [CTEST]],
  [
    'CMake with tests declared in a subfolder',
    { 'CMakeLists.txt': 'project(a)\ninclude(CTest)\nadd_subdirectory(tests)\n' },
    [CTEST],
  ],
  ['just', { justfile: 'deploy env:\n  ./deploy {{env}}\n\ntest *args:\n  ./run {{args}}\n' }, ['just test']],
  [
    'Make',
    { Makefile: 'CC := gcc\nlint:\n\tshellcheck *.sh\ncheck: all\n\t./run\n' },
    ['make lint', 'make check'],
  ],
  ['pytest under uv', { 'pyproject.toml': '[tool.pytest.ini_options]', 'uv.lock': '' }, ['uv run pytest']],
  ['pytest in a virtual environment', touch('pytest.ini', '.venv/bin/pytest'), ['.venv/bin/pytest']],
  ['unittest', { 'test_sum.py': UNITTEST }, ['python3 -m unittest discover']],
  [
    'unittest in a plain folder',
    { 'tests/test_sum.py': UNITTEST },
    ['python3 -m unittest discover -s tests'],
  ],
  [
    'unittest in a package',
    { 'tests/test_sum.py': UNITTEST, 'tests/__init__.py': '' },
    ['python3 -m unittest discover'],
  ],
  [
    'bare test functions',
    { 'tests/test_a.py': UNITTEST, 'tests/test_b.py': 'def test_b(): pass' },
    ['pytest'],
  ],
  ['Django', { 'manage.py': 'import django' }, ['python3 manage.py test']],
  [
    'frontend/ and backend/',
    { 'frontend/package.json': scripts({ build: 'vite build', test: 'vitest' }), 'backend/pytest.ini': '' },
    ['backend: pytest', 'frontend: npm run build', 'frontend: npm run test'],
  ],
  [
    'frontend/ and backend/ under a root that only lints',
    { 'package.json': scripts({ lint: 'eslint .' }), 'frontend/package.json': VITEST, 'backend/pom.xml': '' },
    ['npm run lint', 'backend: mvn test', 'frontend: npm run test'],
  ],
  [
    'a root script that tests only backend/',
    {
      'package.json': scripts({ test: 'cd backend && pytest' }),
      'frontend/package.json': VITEST,
      'backend/pytest.ini': '',
    },
    ['npm run test', 'frontend: npm run test'],
  ],
  [
    'a workspace',
    {
      'package.json': scripts({ test: 'turbo test' }, { workspaces: ['packages/*'] }),
      'packages/a/package.json': VITEST,
    },
    ['npm run test'],
  ],
  [
    'a workspace with no root script',
    { 'pnpm-workspace.yaml': "packages:\n  - 'apps/*'\n", 'apps/a/package.json': VITEST },
    ['apps/a: pnpm run test'],
  ],
  [
    'a project with examples',
    { 'package.json': VITEST, 'examples/package.json': VITEST, 'android/build.gradle': '' },
    ['npm run test'],
  ],
];

const ci = (...commands: string[]): Files => ({
  '.github/workflows/ci.yml': `steps:\n${commands.map((run) => `  - run: ${run}\n`).join('')}`,
});
const npm = (table: Record<string, string>): Files => ({ 'package.json': scripts(table) });
const PYTEST = '[tool.pytest.ini_options]\n';

WITH_TESTS.push(
  [
    'tsc under the name check',
    npm({ check: 'tsc --noEmit', test: 'jest' }),
    ['npm run check', 'npm run test'],
  ],
  [
    'tsc under the name test:typecheck',
    npm({ 'test:typecheck': 'tsc', test: 'jest' }),
    ['npm run test:typecheck', 'npm run test'],
  ],
  [
    'a type check that the tests run',
    npm({ 'test:types': 'tsc', test: 'npm run test:types && jest' }),
    ['npm run test'],
  ],
  ['a script that only emits types', npm({ 'build:types': 'tsc -d', test: 'jest' }), ['npm run test']],
  [
    'a lint that writes',
    npm({ lint: 'biome lint --write .', 'lint:check': 'biome lint .', test: 'jest' }),
    ['npm run lint:check', 'npm run test'],
  ],
  [
    'only an ESLint that writes',
    npm({ lint: 'eslint . --fix', test: 'jest' }),
    ['npm run lint -- --no-fix', 'npm run test'],
  ],
  ['only a lint that must write', npm({ lint: 'prettier -w . && xo --fix', test: 'jest' }), ['npm run test']],
  ['a test that watches', npm({ test: 'jest --watch', 'test:ci': 'jest --ci' }), ['npm run test:ci']],
  [
    'a test that watches at a terminal',
    npm({ test: 'vitest', 'test:ci': 'vitest run' }),
    ['npm run test:ci'],
  ],
  ['a test beside a part of it', npm({ test: 'vitest', 'test:unit': 'vitest run unit' }), ['npm run test']],
  [
    'scripts run by a pattern',
    npm({ test: 'run-s test:*', 'test:lint': 'eslint .', 'test:unit': 'mocha' }),
    ['npm run test'],
  ],
  [
    'a Cargo workspace',
    { 'Cargo.toml': '[package]\n[workspace]\nmembers = ["crates/a"]\n', 'crates/a/Cargo.toml': '' },
    ['cargo test --workspace --no-fail-fast'],
  ],
  [
    'Clippy in the manifest',
    { 'Cargo.toml': '[lints.clippy]\nall = "deny"\n' },
    ['cargo clippy', 'cargo test --no-fail-fast'],
  ],
  [
    'Clippy in CI',
    { 'Cargo.toml': '', ...ci('cargo clippy --all-targets -- -D warnings') },
    ['cargo clippy --all-targets -- -D warnings', 'cargo test --no-fail-fast'],
  ],
  [
    'a Clippy call with shell syntax',
    { 'Cargo.toml': '', ...ci(`cargo clippy -- -D 'clippy::$(x)'`) },
    ['cargo clippy', 'cargo test --no-fail-fast'],
  ],
  [
    'golangci-lint',
    touch('go.mod', '.golangci.yml'),
    ['go vet ./...', 'golangci-lint run ./...', 'go test ./...'],
  ],
  [
    'mypy and ruff',
    { 'pyproject.toml': `${PYTEST}[tool.mypy]\n[tool.ruff]\nfix = true\n`, 'src/a.py': '' },
    ['mypy src', 'ruff check --no-fix .', 'pytest'],
  ],
  [
    'mypy that names its files',
    { 'pyproject.toml': `${PYTEST}[tool.mypy]\nfiles = ["a"]\n` },
    ['mypy', 'pytest'],
  ],
  [
    'mypy as CI calls it',
    { 'pytest.ini': '', 'mypy.ini': '', 'shop/a.py': '', ...ci('python -m mypy --strict shop') },
    ['mypy --strict shop', 'pytest'],
  ],
  ["an editor's config", { 'pytest.ini': '', 'pyrightconfig.json': '{}', ...ci('pytest') }, ['pytest']],
  [
    "uv's groups and extras",
    {
      'pyproject.toml':
        '[project.optional-dependencies]\ntest = ["pytest>=8"]\n[dependency-groups]\ntyping = ["mypy"]\nlint = ["ruff"]\ndev = [{ include-group = "lint" }]\n[tool.mypy]\n[tool.ruff]\n',
      'uv.lock': '',
    },
    ['uv run --group typing mypy .', 'uv run ruff check .', 'uv run --extra test pytest'],
  ],
  [
    'a uv workspace',
    {
      'pyproject.toml': '[tool.uv.workspace]\nmembers = ["packages/*"]\n',
      'packages/a/pyproject.toml': PYTEST,
    },
    ['packages/a: uv run pytest'],
  ],
  [
    'Hatch',
    {
      'pyproject.toml':
        '[tool.hatch.envs.default.scripts]\ntest = "pytest {args}"\n[tool.hatch.envs.types.scripts]\ncheck = "mypy src"\n',
    },
    ['hatch run types:check', 'hatch run test'],
  ],
  ["Hatch's own test command", { 'hatch.toml': '[envs.hatch-test]\nparallel = true\n' }, ['hatch test']],
  [
    'tox',
    {
      'tox.ini':
        '[testenv]\ndeps = pytest\ncommands =\n    pytest {posargs}\n[testenv:lint]\ncommands = flake8 src\n',
    },
    ['tox -e lint', 'tox -e py'],
  ],
  ['tox with conditions', { 'tox.ini': '[testenv]\ncommands =\n    unit: pytest\n' }, ['pytest']],
  ['a broken pyproject.toml', { 'pyproject.toml': `${PYTEST}[[[` }, ['pytest']],
  [
    'RuboCop',
    { Gemfile: "gem 'rubocop'", ...touch('.rubocop.yml', '.rspec') },
    ['bundle exec rubocop', 'bundle exec rspec'],
  ],
  [
    'PHPStan',
    { 'composer.json': '{"require-dev":{"phpstan/phpstan":"2"}}', ...touch('phpstan.neon', 'phpunit.xml') },
    ['php vendor/bin/phpstan analyse', 'php vendor/bin/phpunit'],
  ],
  ['Elixir', { 'mix.exs': '{:credo, "~> 1.7"}', Makefile: 'test:\n\t./other\n' }, ['mix credo', 'mix test']],
  [
    'Swift',
    { 'Package.swift': '.testTarget(name: "A")', 'CMakeLists.txt': 'include(CTest)' },
    ['swift test'],
  ],
  ['Dart', touch('pubspec.yaml', 'analysis_options.yaml', 'test/a_test.dart'), ['dart analyze', 'dart test']],
  [
    'Flutter',
    { 'pubspec.yaml': 'flutter:\n  sdk: flutter\n', ...touch('test/a_test.dart', 'android/build.gradle') },
    ['flutter test'],
  ],
  [
    'warnings that CI denies',
    { 'Cargo.toml': '', '.gitlab-ci.yml': 'RUSTFLAGS: -Dwarnings\nscript: cargo clippy\n' },
    ['cargo clippy -- -D warnings', 'cargo test --no-fail-fast'],
  ],
  [
    "Maven's integration tests",
    { 'pom.xml': 'maven-failsafe-plugin', 'build.gradle': '', ...ci('mvn -B verify') },
    ['mvn verify'],
  ],
  [
    'Gradle as CI calls it',
    { ...touch('build.gradle', 'gradlew'), ...ci('./gradlew build') },
    ['./gradlew check'],
  ],
  [
    'a linter that make does not run',
    { Makefile: 'test:\n\trspec\n', Gemfile: "gem 'rubocop'", ...touch('.rubocop.yml', '.rspec') },
    ['make test', 'bundle exec rubocop'],
  ],
  [
    'a folder that CI enters',
    { ...touch('pytest.ini', 'core/go.mod', 'old/go.mod'), ...ci('cd core && go test') },
    ['pytest', 'core: go vet ./...', 'core: go test ./...'],
  ],
  [
    'one task for two tools',
    { 'pytest.ini': '', 'tox.ini': '[testenv:lint]\ncommands =\n  mypy a\n  ruff check\n' },
    ['tox -e lint', 'pytest'],
  ],
  ['Bazel', touch('MODULE.bazel', 'go.mod', 'tests/test_a.py'), ['bazel test //...']],
  [
    'Bazel files that CI does not use',
    { ...touch('MODULE.bazel', 'pom.xml'), ...ci('mvn test') },
    ['mvn test'],
  ],
);

const WITHOUT_TESTS: [string, Files, string[]][] = [
  ['an empty folder', {}, []],
  [
    "npm's placeholder",
    { 'package.json': scripts({ test: 'echo "Error: no test specified" && exit 1' }) },
    [],
  ],
  ['an asset build', { 'package.json': scripts({ build: 'webpack' }) }, ['npm run build']],
  ['a test script that only lints', { 'package.json': scripts({ test: 'eslint test' }) }, ['npm run test']],
  ['CMake with no tests', { 'CMakeLists.txt': 'project(a)\n# enable_testing()\n' }, [CMAKE]],
  ['a .NET program', touch('App.csproj'), ['dotnet build']],
];

const SAVED_AS: [string, (text: string) => string][] = [
  ['as it is', (text) => text],
  ['with CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['with a BOM', (text) => `\ufeff${text}`],
];

describe.each(SAVED_AS)('a project saved %s', (_, save) => {
  test.each([
    ...WITH_TESTS.map((row) => [...row, true] as const),
    ...WITHOUT_TESTS.map((row) => [...row, false] as const),
  ])('%s', (_, files, commands, hasTests) => {
    const project = projectOf(
      Object.fromEntries(Object.entries(files).map(([path, text]) => [path, save(text)])),
    );
    const checks = discoverChecks(project, () => true).checks;
    expect(checks.map(({ run, cwd }) => (cwd ? `${cwd}: ${run}` : run))).toEqual(commands);
    expect(checks.some(({ run, cwd = '.' }) => runsTests({ run, cwd }, project))).toBe(hasTests);
  });
});

test.each([
  ['uv is missing', { 'uv.lock': '', '.venv/bin/pytest': '' }, [], '.venv/bin/pytest'],
  ['uv is there', { 'uv.lock': '', '.venv/bin/pytest': '' }, ['uv'], 'uv run pytest'],
  ['only a pytest from elsewhere is there', { 'uv.lock': '' }, ['pytest'], 'uv run pytest'],
  ['tox is missing', { 'tox.ini': '[testenv]\ncommands = pytest\n' }, ['pytest'], 'pytest'],
])('the command can start when %s', (_, files, installed, run) => {
  const project = projectOf({ 'pytest.ini': '', ...files });
  expect(discoverChecks(project, (program) => installed.includes(program)).checks).toEqual([
    { name: 'pytest', run },
  ]);
});

test('a linter that is not installed is named, and is no check', () => {
  const { checks, missingTools } = discoverChecks(projectOf(touch('go.mod', '.golangci.yml')), () => false);
  expect([checks.map(({ name }) => name), missingTools]).toEqual([['go vet', 'go test'], ['golangci-lint']]);
});

test.each([
  [{ 'package.json': '{}', 'go.mod': '' }, ['package.json']],
  [{ 'package.json': VITEST, 'backend/pyproject.toml': '' }, ['backend/pyproject.toml']],
  [touch('build.sbt'), ['build.sbt']],
  [{ 'package.json': VITEST, 'packages/a/package.json': '{}' }, []],
  [{ 'package.json': '{}', 'packages/a/package.json': VITEST }, []],
  [{ 'build.zig': '', Makefile: 'test:\n\tzig build test\n' }, []],
])('in %j nothing is found for %j', (files, manifests) => {
  expect(discoverChecks(projectOf(files), () => true).manifests).toEqual(manifests);
});

test("a subfolder's checks are named by it", () => {
  const project = projectOf({ 'frontend/package.json': VITEST, 'backend/package.json': VITEST });
  expect(discoverChecks(project, () => true).checks.map(({ name }) => name)).toEqual([
    'backend:test',
    'frontend:test',
  ]);
});

test.each([
  ['npm run ci', true],
  ['npm run loop', false],
  ['CI=1 npx jest', true],
  ['./mvnw verify', true],
  ['mvn package -DskipTests', false],
  ['./gradlew build -x test', false],
  ['cargo test --no-run', false],
  ['echo tests passed', false],
  ['tsc -p test', false],
])('the configured check %j runs tests: %s', (run, expected) => {
  const table = { ci: 'npm run unit', unit: 'mocha', loop: 'npm run loop' };
  expect(runsTests({ run, cwd: '.' }, projectOf({ 'package.json': scripts(table) }))).toBe(expected);
});
