// Which of the project's own files a check runs as programs. Each counts as a test file.
import { posix } from 'node:path';
import { hasOption } from '../../commands/options.ts';
import { type CheckCommand, listSteps } from '../../commands/scripts.ts';
import { INTERPRETERS, matchCommand, type Step } from '../../commands/steps.ts';
import { isFileNamed, isInsideFolder, pattern } from '../../patterns.ts';

const SCRIPT_FOLDER = pattern`${['script', 'scripts', 'bin', 'ci', '.ci', 'tools']}/`;
const SCRIPT_NAME = pattern`(?:run[-_]?)?${['check', 'test', 'tests', 'verify', 'lint', 'ci']}`;
const SCRIPT_EXTENSION = pattern`\.${[/[cm]?[jt]s/, 'sh', 'bash', 'py', 'rb', 'php']}`;
/** What a package's or a Makefile's script runs may be out of sight. */
const USUAL_SCRIPT = pattern`^${SCRIPT_FOLDER}?${SCRIPT_NAME}${SCRIPT_EXTENSION}$`;
/** With one of these, an interpreter does not run the file after it. */
const RUNS_NO_FILE = ['--check', '-c', '-e', '-m'];
const NO_FILES = { read: () => undefined };

const filesByCheck = new WeakMap<CheckCommand, string[]>();

export function listFilesRun(check: CheckCommand): string[] {
  const files =
    filesByCheck.get(check) ??
    listSteps(check, NO_FILES)
      .flatMap((step) => findFileRun(step).map((file) => posix.join(step.cwd, file)))
      .filter((path) => !isInstalledProgram(path));
  filesByCheck.set(check, files);
  return files;
}

function findFileRun({ words }: Step): string[] {
  const length = matchCommand(words, INTERPRETERS);
  if (length === 0) return words[0]?.includes('/') ? [words[0]] : [];
  const at = words.findIndex((word, index) => index >= length && !word.startsWith('-'));
  return at < 0 || hasOption(words.slice(length, at), RUNS_NO_FILE) ? [] : [words[at] as string];
}

function isInstalledProgram(path: string): boolean {
  return (
    isFileNamed(path, ['gradlew', 'mvnw']) ||
    isInsideFolder(path, ['vendor', 'node_modules', '.venv', 'venv'])
  );
}

export function isCheckScript(path: string, checks: CheckCommand[]): boolean {
  return checks.some(
    (check) =>
      listFilesRun(check).includes(path) || USUAL_SCRIPT.test(posix.relative(`/${check.cwd}`, `/${path}`)),
  );
}
