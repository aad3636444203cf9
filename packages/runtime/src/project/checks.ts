import type { Check, CheckConfig } from '@omk-skills/schema';
import { CONFIG_FILE } from '@omk-skills/schema';
import { recordOf, textOf } from '../json-hooks.ts';
import { Refusal } from '../refusal.ts';
import { type Project, staysInside } from './project.ts';

const DEFAULT_TIMEOUT_SECONDS = 1800;
const SCRIPTS = [['build'], ['typecheck', 'type-check'], ['lint'], ['test']];
const LOCKFILES = { 'pnpm-lock.yaml': 'pnpm', 'yarn.lock': 'yarn', 'bun.lock': 'bun', 'bun.lockb': 'bun' };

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
        ...(paths ? { paths } : {}),
        timeout_seconds: timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS,
      };
    },
  );
}

function discover(project: Project): CheckConfig[] {
  const commands = [
    ...(project.exists('Cargo.toml') ? ['cargo test'] : []),
    ...(project.exists('go.mod') ? ['go vet ./...', 'go test ./...'] : []),
    ...(usesPytest(project) ? [project.exists('uv.lock') ? 'uv run pytest' : 'pytest'] : []),
  ];
  const found = [
    ...packageScripts(project),
    ...commands.map((run) => ({ run, name: run.replace(' ./...', '') })),
  ];
  // A Makefile beside these nearly always wraps them.
  return found.length > 0 ? found : makeTargets(project);
}

function packageScripts(project: Project): CheckConfig[] {
  const manifest = recordOf(project.read('package.json'));
  const scripts = recordOf(manifest.scripts);
  const manager =
    /^(npm|pnpm|yarn|bun)@/.exec(textOf(manifest.packageManager))?.[1] ??
    Object.entries(LOCKFILES).find(([file]) => project.exists(file))?.[1] ??
    'npm';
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
  const makefile = project.read('Makefile') ?? project.read('makefile') ?? '';
  const has = (target: string): boolean => new RegExp(`^${target}\\s*:(?!=)`, 'm').test(makefile);
  return [['build'], ['lint'], ['test', 'check']]
    .flatMap((targets) => targets.find(has) ?? [])
    .map((name) => ({ name, run: `make ${name}` }));
}
