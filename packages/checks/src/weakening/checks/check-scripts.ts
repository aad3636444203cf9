import { posix } from 'node:path';
import type { CheckCommand } from '../types.ts';

const RUN_FILE =
  /(?:^|[;&|(]\s*)(?:\w+=\S* +)*(?:(?:npx |(?:uv|poetry|pdm|pipenv) run |bundle exec )?(?:\S*\/)?(?:node|tsx|ts-node|bun(?: run)?|deno run|(?:ba|z|da)?sh|python[\d.]*|ruby|php|source|go run) +(?:(?!--check|-[cem] )-\S+ +)*("[^"]+"|'[^']+'|[^\s;&|-][^\s;&|]*)|([\w.-]*\/[^\s;&|]+))/g;
// What a package's or a Makefile's script runs may be out of sight.
const USUAL_SCRIPT =
  /^(?:(?:scripts?|bin|ci|\.ci|tools)\/)?(?:run[-_]?)?(?:check|tests?|verify|lint|ci)\.(?:[cm]?[jt]s|sh|bash|py|rb|php)$/;
const INSTALLED = /(?:^|\/)(?:gradlew|mvnw)$|(?:^|\/)(?:vendor|node_modules|\.?venv)\//;

export const fromFolder = (cwd: string, path: string): string => posix.join(cwd || '.', path);

export function scriptsRunBy({ run, cwd }: CheckCommand): string[] {
  const folder = fromFolder(cwd, /^cd +([\w./-]+) *&&/.exec(run)?.[1] ?? '.');
  return [...run.matchAll(RUN_FILE)]
    .map(([, argument, program]) => fromFolder(folder, (argument ?? program ?? '').replace(/["']/g, '')))
    .filter((path) => !INSTALLED.test(path));
}

/** A file that a check runs as a program. It counts as a test file. */
export function isCheckScript(path: string, checks: CheckCommand[]): boolean {
  return checks.some((check) => {
    const folder = fromFolder(check.cwd, './').replace(/^\.\/$/, '');
    return (
      scriptsRunBy(check).includes(path) ||
      (path.startsWith(folder) && USUAL_SCRIPT.test(path.slice(folder.length)))
    );
  });
}
