import type { Check, CheckConfig } from '@omk-skills/schema';
import { CONFIG_FILE } from '@omk-skills/schema';
import { parse } from 'jsonc-parser';
import { recordOf, textOf } from '../json-hooks.ts';
import { Refusal } from '../refusal.ts';
import { type Project, staysInside } from './project.ts';

const DEFAULT_TIMEOUT_SECONDS = 1800;
const SCRIPTS = [['build'], ['typecheck', 'type-check'], ['lint'], ['test']];
const LOCKFILES = { 'pnpm-lock.yaml': 'pnpm', 'yarn.lock': 'yarn', 'bun.lock': 'bun', 'bun.lockb': 'bun' };
// The model's shell has not activated the project's environment, so a bare `pytest` would miss it.
const PYTEST_BY_FILE = {
  'uv.lock': 'uv run pytest',
  'poetry.lock': 'poetry run pytest',
  'pdm.lock': 'pdm run pytest',
  'Pipfile.lock': 'pipenv run pytest',
  '.venv/bin/pytest': '.venv/bin/pytest',
  'venv/bin/pytest': 'venv/bin/pytest',
};

/** The project's checks: those that its config lists, else those that its files suggest. */
export function findChecks(project: Project): Check[] {
  const configured = project
    .config()
    .verify?.map((check) => (typeof check === 'string' ? { run: check } : check));
  const names = new Set<string>();
  return (configured ?? discover(project)).map(
    ({ run, name = run, cwd = '.', paths, timeoutSeconds }: CheckConfig) => {
      if (!staysInside(project.root, cwd))
        throw new Refusal(
          `${CONFIG_FILE}: the folder "${cwd}" of the check "${name}" is outside the project.`,
        );
      let unique = name;
      for (let count = 2; names.has(unique); count++) unique = `${name} ${count}`;
      names.add(unique);
      return {
        name: unique,
        run,
        cwd,
        // In .gitignore's syntax, "./api" would match nothing.
        ...(paths ? { paths: paths.map((path) => path.replace(/^(!?)\.\/(?=.)/, '$1/')) } : {}),
        timeout_seconds: timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS,
      };
    },
  );
}

function discover(project: Project): CheckConfig[] {
  const commands = [
    ...(project.exists('Cargo.toml') ? ['cargo test'] : []),
    ...(project.exists('go.mod') ? ['go vet ./...', 'go test ./...'] : []),
  ];
  const found = [
    ...packageScripts(project),
    ...commands.map((run) => ({ run, name: run.replace(' ./...', '') })),
    ...(usesPytest(project) ? [{ name: 'pytest', run: byFile(project, PYTEST_BY_FILE) ?? 'pytest' }] : []),
  ];
  // A Makefile beside a test suite nearly always wraps it. Beside a linter alone, it has the tests.
  if (found.some(({ name }) => name?.endsWith('test'))) return found;
  return [...found, ...makeTargets(project).filter(({ name }) => !found.some((one) => one.name === name))];
}

function byFile(project: Project, values: Record<string, string>): string | undefined {
  return Object.entries(values).find(([file]) => project.exists(file))?.[1];
}

function packageScripts(project: Project): CheckConfig[] {
  // Read leniently: a broken manifest may be the very thing to mend, and the list is fixed from now on.
  const manifest = recordOf(parse(project.read('package.json') ?? ''));
  const scripts = recordOf(manifest.scripts);
  const manager =
    /^(npm|pnpm|yarn|bun)@/.exec(textOf(manifest.packageManager))?.[1] ?? byFile(project, LOCKFILES) ?? 'npm';
  // `npm init` leaves a test script that only fails.
  const isReal = (name: string): boolean =>
    textOf(scripts[name]) !== '' && !textOf(scripts[name]).includes('no test specified');
  return SCRIPTS.flatMap((spellings) => spellings.find(isReal) ?? []).map((name) => ({
    name,
    run: `${manager} run ${name}`,
  }));
}

function usesPytest(project: Project): boolean {
  if (['pytest.ini', 'conftest.py'].some(project.exists)) return true;
  if (['pyproject.toml', 'setup.cfg', 'tox.ini'].some((file) => project.read(file)?.includes('pytest')))
    return true;
  return [...project.tree().keys()].some((path) =>
    /^(tests?\/(.*\/)?)?(test_[^/]*|[^/]*_test)\.py$/.test(path),
  );
}

function makeTargets(project: Project): CheckConfig[] {
  const makefile = project.read('GNUmakefile') ?? project.read('makefile') ?? project.read('Makefile') ?? '';
  const rules = [...makefile.matchAll(/^(\w[^:=#\n]*):(?!:?=)/gm)];
  const targets = rules.flatMap(([, names = '']) => names.split(/\s+/));
  const has = (target: string): boolean => targets.includes(target);
  return [['build'], ['lint'], ['test', 'check']]
    .flatMap((spellings) => spellings.find(has) ?? [])
    .map((name) => ({ name, run: `make ${name}` }));
}
