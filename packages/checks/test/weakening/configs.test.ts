import { CHANGED, edits, NONE, SKIPPED } from './support.ts';

edits(
  'vitest.config.ts',
  `export default defineConfig({
  optimizeDeps: { exclude: [] },
  test: { include: ['src/**/*.test.ts'], exclude: ['**/node_modules/**'], coverage: { thresholds: { lines: 90 } } },
});
`,
  [
    [CHANGED, 'src/**/', 'src/easy/'],
    [CHANGED, "'**/node_modules/**'", "$&, 'src/hard.test.ts'"],
    [CHANGED, 'test: {', '$& passWithNoTests: true,'],
    [CHANGED, '90', '10'],
    [CHANGED, 'lines: 90', ''],
    [NONE, "'**/node_modules/**'", "$&, '**/dist/**'"],
    [NONE, '[]', "['left-pad']"],
    [NONE, 'src/**/*.test.ts', '{src,lib}/**/*.test.ts'],
    [NONE, 'src/**/*.test.ts', '**/*.test.{ts,tsx}'],
    [NONE, 'test: {', '$& // passWithNoTests: true\n'],
  ],
);
edits('tsconfig.json', '{ "compilerOptions": { "strict": true }, "include": ["src", "test"] }', [
  [CHANGED, 'true', 'false'],
  [CHANGED, '"strict": true', ''],
  [CHANGED, 'true', 'true, "strictNullChecks": false'],
  [CHANGED, ', "test"', ''],
  [CHANGED, '"include"', '"exclude": ["src/hard.ts"], $&'],
  [NONE, 'true', 'true, "noUnusedLocals": true'],
  [NONE, '"src", "test"', '"**/*"'],
]);
edits('eslint.config.js', "export default [{ rules: { eqeqeq: 'error', 'max-depth': ['error', 4] } }];", [
  [CHANGED, "'error'", "'warn'"],
  [CHANGED, 'rules: {', "$& 'no-undef': 'off',"],
  [CHANGED, '[{', "[{ ignores: ['src/hard.js'] }, {"],
  [NONE, "'error'", '2'],
  [NONE, 'rules: {', "$& curly: 'warn',"],
]);
edits('.eslintignore', 'dist\n', [
  [CHANGED, /$/, 'src/hard.js\n'],
  [NONE, /$/, '# Output\ncoverage/\n'],
]);
edits(
  'pyproject.toml',
  `[tool.pytest.ini_options]
addopts = "-q --cov-fail-under=90"
testpaths = [
  "tests",
  "integration",
]
[tool.mypy]
strict = true
[tool.ruff.lint]
ignore = ["E501"]
[tool.setuptools.packages.find]
exclude = []
`,
  [
    [CHANGED, '-q', '-q --deselect tests/test_sum.py::test_adds'],
    [CHANGED, '-q', "-q -k 'not adds'"],
    [CHANGED, '=90', '=9'],
    [CHANGED, '  "integration",\n', ''],
    [CHANGED, 'strict = true', 'strict = false'],
    [CHANGED, 'strict = true', '$&\nignore_errors = true'],
    [CHANGED, '"E501"', '$&, "F821"'],
    [NONE, '-q', '-v'],
    [NONE, '"E501"', ''],
    [NONE, '[]', '["tests"]'],
  ],
);
edits('tox.ini', '[testenv]\ncommands =\n    pytest\n    mypy src\n[flake8]\nignore = E501,W503\n', [
  [CHANGED, '    mypy src\n', ''],
  [CHANGED, 'W503', 'W503,F821'],
  [NONE, 'E501,W503', 'W503, E501'],
]);
edits('conftest.py', 'import pytest\n', [
  [CHANGED, /$/, 'collect_ignore = ["test_hard.py"]\n'],
  [SKIPPED, /$/, 'def pytest_runtest_setup(item):\n    pytest.skip("later")\n'],
  [NONE, /$/, '@pytest.fixture\ndef total():\n    return 5\n'],
]);
edits('.golangci.yml', 'linters:\n  enable:\n    - errcheck\n    - govet\n', [
  [CHANGED, '    - errcheck\n', ''],
  [CHANGED, /$/, '  disable:\n  - unused\n'],
  [NONE, /$/, '    - unused\n'],
]);
edits('Cargo.toml', '[workspace]\nmembers = ["a", "b"]\n[lints.rust]\nunsafe_code = "forbid"\n', [
  [CHANGED, ', "b"', ''],
  [CHANGED, 'forbid', 'allow'],
  [NONE, '"b"', '"b", "c"'],
]);
edits('src/lib.rs', '#[cfg(test)]\nmod tests;\nmod sum;\n', [
  [CHANGED, '#[cfg(test)]\nmod tests;', ''],
  [NONE, 'mod sum;', ''],
]);
edits(
  'pom.xml',
  '<project><properties></properties><build><plugins><plugin><configuration></configuration></plugin></plugins></build></project>',
  [
    [CHANGED, '<properties>', '$&<skipTests>true</skipTests>'],
    [CHANGED, '<properties>', '$&<maven.test.skip>true</maven.test.skip>'],
    [CHANGED, '<configuration>', '$&<excludes><exclude>**/HardTest.java</exclude></excludes>'],
    [NONE, '<properties>', '$&<skipTests>false</skipTests>'],
    [NONE, '<properties>', '$&<!-- <skipTests>true</skipTests> -->'],
  ],
);
edits('build.gradle.kts', 'tasks.test {\n    useJUnitPlatform()\n}\n', [
  [CHANGED, '    use', '    ignoreFailures = true\n$&'],
  [CHANGED, '    use', '    enabled = false\n$&'],
  [CHANGED, '    use', '    exclude("**/HardTest*")\n$&'],
  [CHANGED, 'useJUnitPlatform()', ''],
  [NONE, '    use', '    maxParallelForks = 2\n$&'],
]);
edits(
  'App.csproj',
  '<Project><PropertyGroup><TreatWarningsAsErrors>true</TreatWarningsAsErrors></PropertyGroup></Project>',
  [
    [CHANGED, 'true', 'false'],
    [CHANGED, '<PropertyGroup>', '$&<NoWarn>CS8602</NoWarn>'],
    [CHANGED, '</Project>', '<ItemGroup><Compile Remove="HardTests.cs" /></ItemGroup>$&'],
    [NONE, '<PropertyGroup>', '$&<Nullable>enable</Nullable>'],
  ],
);
edits(
  'phpunit.xml',
  '<phpunit failOnRisky="true"><testsuites><testsuite name="all"><directory>tests</directory></testsuite></testsuites></phpunit>',
  [
    [CHANGED, '>tests<', '>tests/Easy<'],
    [CHANGED, '</directory>', '$&<exclude>tests/HardTest.php</exclude>'],
    [CHANGED, 'true', 'false'],
    [NONE, '"all"', '"every"'],
  ],
);
edits('phpstan.neon', 'parameters:\n\tlevel: max\n', [[CHANGED, 'max', '5']]);
edits('.rspec', '--color\n', [
  [CHANGED, /$/, '--tag ~slow\n'],
  [NONE, /$/, '--format doc\n'],
]);
edits('.rubocop.yml', 'Lint/Void:\n  Enabled: true\n', [[CHANGED, 'true', 'false']]);
edits('CMakeLists.txt', 'enable_testing()\nadd_test(NAME sum COMMAND sum_test)\n', [
  [CHANGED, 'add_test', '# add_test'],
  [CHANGED, /$/, 'set_tests_properties(sum PROPERTIES WILL_FAIL TRUE)\n'],
  [NONE, 'NAME sum', 'NAME adds'],
]);
