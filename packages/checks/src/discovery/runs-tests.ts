import { posix } from 'node:path';
import { openFolder, type ProjectFiles } from './files.ts';
import {
  composerScripts,
  denoTasks,
  justRecipes,
  makeTargets,
  packageScripts,
  type Scripts,
} from './scripts.ts';

/** What stands before the program: make's marks, variables, and launchers. */
const PREFIX =
  /^(?:[\s@(+-]+|\w+=(?:"[^"]*"|'[^']*'|\S*)\s+|(?:npx|bunx|env|cross-env|time|(?:bundle|pnpm|npm|yarn) exec|(?:uv|poetry|pdm|pipenv) run|python3? -m)\s+)+/;
/** These run no tests, even when an argument says "test". */
const NOT_TESTS = [
  /^(?:#|$|(?:\S*\/)?(?:echo|printf|true|false|:|exit|test(?= -| .* !?= )|\[|cat|ls|grep|rm|cp|mv|mkdir|touch|sleep|export|set|git)(?:\s|$))/,
  /^(?:\S*\/)?(?:tsc|vue-tsc|eslint|biome|prettier|stylelint|standard|xo|oxlint|ruff|flake8|pylint|black|isort|mypy|pyright|rubocop|phpstan|phpcs|shellcheck|golangci-lint|webpack|esbuild|rollup|gcc|g\+\+|cc|clang)(?:\s|$)/,
  /^(?:cargo|go|dotnet|deno|vite|next) (?:build|check|clippy|fmt|format|vet|lint)\b/,
  /(?:-DskipTests|-Dmaven\.test\.skip)(?!=false)|\s(?:-x|--exclude-task) test\b|--no-run\b|--collect-only\b|--listTests\b/,
];
const TESTS = [
  /(?<![a-z])(?:tests?|specs?|e2e)(?![a-z])/i,
  /\b(?:vitest|jest|mocha|ava|tape?|uvu|jasmine|karma|cypress run|cucumber(?:-js)?|pytest|unittest|tox|nox|nose2|behave|rspec|minitest|phpunit|paratest|pest|behat|codecept|ctest|nextest|gotestsum|ginkgo|bats|prove)\b/,
  /\bmvnw?(?:\.cmd)?\s(?:.*\s)?(?:verify|package|install)\b/,
  /\bgradlew?(?:\.bat)?\s(?:.*[\s:])?(?:check|build|test\w+|\w+Tests?)\b/,
  /^rake$/,
];
const SCRIPT_RUNNERS: [RegExp, (files: ProjectFiles) => Scripts][] = [
  [/^(?:npm|pnpm|yarn|bun run|run-[sp]|npm-run-all|node --run)(?=\s)/, packageScripts],
  [/^composer(?=\s)/, composerScripts],
  [/^deno task(?=\s)/, denoTasks],
  [/^(?:make|\$[({]MAKE[)}])(?=\s|$)/, makeTargets],
  [/^just(?=\s|$)/, justRecipes],
];
const FOLDER_FLAG = /\s(?:-C|--prefix|--dir|--cwd|--directory)[ =](\S+)/;

/** In rising order: of several commands, the highest counts. */
const NO = 0;
const UNKNOWN = 1;
const YES = 2;

export function runsTests({ run, cwd }: { run: string; cwd: string }, files: ProjectFiles): boolean {
  return judgeScript(run, cwd, files, new Set()) === YES;
}

function judgeScript(text: string, startDir: string, files: ProjectFiles, seen: Set<string>): number {
  let dir = startDir;
  let verdict = NO;
  for (const part of text.match(/(?:"[^"\n]*"|'[^'\n]*'|[^;&|\n])+/g) ?? []) {
    const command = part
      .replace(PREFIX, '')
      .replace(/\s\d?>.*/, '')
      .trim();
    const target = /^cd\s+["']?([^"']+)/.exec(command)?.[1];
    if (target) dir = posix.join(dir, target);
    else if (!/^\d$/.test(command)) verdict = Math.max(verdict, judgeCommand(command, dir, files, seen));
  }
  return verdict;
}

function judgeCommand(command: string, cwd: string, files: ProjectFiles, seen: Set<string>): number {
  if (NOT_TESTS.some((pattern) => pattern.test(command))) return NO;
  const byWords = TESTS.some((pattern) => pattern.test(command)) ? YES : UNKNOWN;
  const runner = SCRIPT_RUNNERS.find(([pattern]) => pattern.test(command));
  // With these flags, the script that runs is another package's.
  if (!runner || /\s(?:-r|--recursive|--filter|-F|-w|-ws|--workspaces?|workspaces?)\b/.test(command))
    return byWords;

  const dir = posix.join(cwd, FOLDER_FLAG.exec(command)?.[1] ?? '.');
  const scripts = runner[1](openFolder(files, dir));
  const words = command.replace(runner[0], '').split(/\s+/).filter(Boolean);
  if (words.length === 0 && seen.size > 0) return NO;
  const verdicts = words
    .filter((name) => scripts.has(name))
    .map((name) => {
      const key = [dir, runner[0], name].join('\0');
      if (seen.has(key)) return NO;
      const verdict = judgeScript(scripts.get(name) ?? '', dir, files, seen.add(key));
      // A script that is named for tests is believed, unless all that it runs is known to be something else.
      return verdict === UNKNOWN && /^(?:tests?|specs?|check)\b/.test(name) ? YES : verdict;
    });
  return verdicts.length > 0 ? Math.max(...verdicts) : byWords;
}
