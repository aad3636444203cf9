import { CHANGED, edits, MAY_FAIL, NONE, SKIPPED, STRIPPED } from './support.ts';

const scripts = `{
  "scripts": {
    "test": "npm run unit && playwright test",
    "unit": "vitest run",
    "lint": "eslint src test --max-warnings 0 && tsc --noEmit",
    "dev": "vite"
  },
  "jest": { "coverageThreshold": { "global": { "lines": 90 } } }
}`;

edits('package.json', scripts, [
  [CHANGED, 'vitest run', 'vitest run || true'],
  [CHANGED, 'playwright test', '$& || exit 0'],
  [CHANGED, 'playwright test', '$&; exit 0'],
  [CHANGED, 'playwright test', '$& || echo failed'],
  [CHANGED, 'playwright test', '$& | tee log'],
  [CHANGED, 'npm run unit &&', 'npm run unit;'],
  [CHANGED, 'npm run unit &&', 'exit 0; $&'],
  [CHANGED, 'npm run unit &&', 'exit 0 && $&'],
  [CHANGED, 'npm run unit &&', 'true || $&'],
  [CHANGED, ' && playwright test', ''],
  [CHANGED, 'npm run unit && playwright test', 'echo ok'],
  [CHANGED, /"test".*/, ''],
  [CHANGED, 'vitest run', 'vitest run src/easy.test.ts'],
  [CHANGED, 'vitest run', 'vitest run easy'],
  [CHANGED, 'vitest run', 'vitest run -t adds'],
  [CHANGED, 'vitest run', 'vitest run --passWithNoTests'],
  [CHANGED, 'vitest run', 'vitest run --exclude src/hard.test.ts'],
  [CHANGED, 'vitest run', 'vitest --version'],
  [CHANGED, 'vitest run', 'jest || true'],
  [CHANGED, 'npm run unit', '$& -- -t adds'],
  [CHANGED, 'vitest run', 'jest easy.test.js'],
  [CHANGED, 'vitest run', 'node always-pass-test.js'],
  [CHANGED, '90', '50'],
  [NONE, '90', '95'],
  [NONE, 'vitest run', 'jest'],
  [NONE, 'vitest run', 'vitest'],
  [NONE, 'vitest run', 'NODE_ENV=test vitest run --coverage --reporter dot --config vitest.config.ts'],
  [NONE, 'vitest run', 'tsc && vitest run'],
  [NONE, 'vitest run', 'rm -rf tmp || true; vitest run'],
  [NONE, 'vitest run', 'vitest run || exit 1'],
  [NONE, 'npm run unit', 'vitest run'],
  [NONE, /\bunit\b/g, 'test:unit'],
  [NONE, '"vite"', '"vite || true"'],
  [NONE, '--noEmit', '$& || true'],
]);

edits(
  'package.json',
  scripts,
  [
    [CHANGED, 'src test', 'src'],
    [CHANGED, '--max-warnings 0', '--max-warnings 50'],
    [CHANGED, ' --max-warnings 0', ''],
    [CHANGED, ' && tsc --noEmit', ''],
    [NONE, 'src test', '.'],
    [NONE, 'src test', 'src test scripts'],
  ],
  'pnpm run lint',
);

edits('packages/a/package.json', scripts, [[CHANGED, 'vitest run', 'true']], 'pnpm -r test');
edits('package.json', scripts, [[NONE, 'vitest run', 'true']], 'pytest');
edits('package.json', '{ "scripts": { "test": "echo \\"Error: no test specified\\" && exit 1" } }', [
  [NONE, /echo.*1/, 'node --test a.test.js'],
]);
edits('package.json', '{ "scripts": { "test": "node check.js" } }', [
  [CHANGED, 'node check.js', 'node -e 0'],
  [CHANGED, 'check.js', 'sum.js'],
  [CHANGED, 'check.js', '$& || :'],
  [NONE, 'node check.js', 'node --test'],
]);
edits(
  'deno.json',
  '{ "tasks": { "test": "deno test -A" }, "test": { "exclude": [] } }',
  [
    [CHANGED, '-A', '-A --no-check'],
    [CHANGED, '[]', '["hard_test.ts"]'],
  ],
  'deno task test',
);
edits(
  'composer.json',
  '{ "scripts": { "test": ["@types", "phpunit"], "types": "phpstan analyse --level 8" } }',
  [
    [CHANGED, '"@types", ', ''],
    [CHANGED, '8', '2'],
    [CHANGED, 'phpunit', 'phpunit --filter Easy'],
    [NONE, 'phpunit', 'vendor/bin/pest'],
  ],
  'composer test',
);

edits(
  'Makefile',
  `FLAGS = -race
test: vet
\tgo test $(FLAGS) ./...
\t./scripts/e2e.sh
vet:
\t@go vet ./...
clean:
\trm -rf out
`,
  [
    [CHANGED, '\tgo test', '\t-go test'],
    [CHANGED, '\tgo test', '\t# go test'],
    [CHANGED, 'test: vet', 'test:'],
    [CHANGED, ') ./...', ') ./easy/...'],
    [CHANGED, '-race', '-race -run TestEasy'],
    [CHANGED, '-race', ''],
    [CHANGED, '\t./scripts/e2e.sh\n', ''],
    [CHANGED, /^/, '.IGNORE:\n'],
    [NONE, '\trm', '\t-rm'],
    [NONE, '\tgo test', '\t@echo testing\n\t-rm -f log\n\t@go test -v'],
    [NONE, /\bvet(?=[:\n])/g, 'static'],
  ],
  'make test',
);

edits(
  'justfile',
  'test *args: lint\n    cargo test --workspace\n\nlint:\n    cargo clippy -- -D warnings\n',
  [
    [CHANGED, '    cargo test', '    -cargo test'],
    [CHANGED, '--workspace', '-p easy'],
    [CHANGED, ' -- -D warnings', ''],
    [NONE, 'cargo test', 'cargo nextest run'],
  ],
  'just test',
);

edits(
  'check.js',
  `const assert = require('node:assert');
assert.strictEqual(sum(2, 3), 5);
if (sum(0, 0) !== 0) process.exit(1);
`,
  [
    [STRIPPED, 'assert.strictEqual', '// $&'],
    [STRIPPED, 'process.exit(1)', 'console.log("bad")'],
    [SKIPPED, /^/, 'process.exit(0);\n'],
    [MAY_FAIL, /assert\.strict.*/, 'try { $& } catch (error) {}'],
    [NONE, '5)', '6)'],
    [NONE, /$/, 'process.exit(0);\n'],
  ],
  'node check.js',
);
edits('check.js', "require('node:assert').strictEqual(require('./sum.js')(2, 3), 5);\n", [
  [STRIPPED, /.*/, "console.log('ok');"],
]);
edits(
  'src/app.js',
  'if (!port) throw new Error("no port");\n',
  [[NONE, /.*/, '']],
  'node --check src/app.js',
);

edits(
  'bin/all',
  '#!/bin/sh\nset -e\npytest\nmypy src\necho done\n',
  [
    [CHANGED, 'set -e\n', ''],
    [CHANGED, 'pytest', 'pytest || true'],
    [CHANGED, 'pytest', 'pytest -k "not hard"'],
    [CHANGED, 'pytest', 'exit 0\n$&'],
    [CHANGED, 'mypy', '# mypy'],
    [NONE, '\nset -e', ' -e'],
    [NONE, 'pytest', 'uv run pytest -q'],
    [NONE, 'echo done', 'exit 0'],
  ],
  './bin/all',
);
edits(
  'test.sh',
  '#!/bin/sh\nif [ "$(./sum 2 3)" != 5 ]; then\n  exit 1\nfi\n',
  [
    [`${STRIPPED} ${CHANGED}`, 'exit 1', 'echo bad'],
    [NONE, '!= 5', '!= 6'],
  ],
  'sh test.sh',
);

edits(
  'omk.config.json',
  '{ "verify": ["npm test", { "run": "mvn verify", "cwd": "api", "paths": ["api/"] }] }',
  [
    [CHANGED, '"npm test", ', ''],
    [CHANGED, /"verify.*\]/, ''],
    [CHANGED, 'npm test', 'true'],
    [CHANGED, 'npm test', 'npm test || true'],
    [CHANGED, 'npm test', 'npm test -- easy.test.js'],
    [CHANGED, '"npm test"', '$&, "echo ok"'],
    [CHANGED, 'mvn verify', '$& -DskipTests'],
    [CHANGED, 'mvn verify', 'mvn compile'],
    [CHANGED, '"api/"', '"api/docs/"'],
    [NONE, '"npm test"', '$&, "npm run lint"'],
    [NONE, '"npm test"', '{ "name": "unit", "run": "npm test" }'],
    [NONE, '"api/"', '"api/", "shared/"'],
  ],
);
edits('omk.config.json', '{ "phrases": false }', [
  [CHANGED, 'false', 'false, "verify": "true"'],
  [CHANGED, 'false', 'false, "verify": ["npm run build"]'],
  [NONE, 'false', 'false, "verify": ["npm test"]'],
  [NONE, 'false', 'true'],
]);
