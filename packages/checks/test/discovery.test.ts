import { describe, expect, test } from 'vitest';
import { discoverChecks } from '../src/discovery/discover.ts';
import { runsTests } from '../src/discovery/runs-tests.ts';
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
  ['Cargo', touch('Cargo.toml'), ['cargo test']],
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
    const checks = discoverChecks(project);
    expect(checks.map(({ run, cwd }) => (cwd ? `${cwd}: ${run}` : run))).toEqual(commands);
    expect(checks.some(({ run, cwd = '.' }) => runsTests({ run, cwd }, project))).toBe(hasTests);
  });
});

test("a subfolder's checks are named by it", () => {
  const project = projectOf({ 'frontend/package.json': VITEST, 'backend/package.json': VITEST });
  expect(discoverChecks(project).map(({ name }) => name)).toEqual(['backend:test', 'frontend:test']);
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
