import { keepEnd } from '@omk-skills/text';
import { pattern } from '../patterns.ts';
import { CMD_CANNOT_RUN } from '../script-command.ts';
import { isListeningDenied, isWriteDenied, showsDeniedNetwork } from './denials.ts';
import { RANK } from './patterns.ts';
import type { Findings } from './scan.ts';

export interface Cause {
  cause: 'not-started' | 'sandbox-network' | 'sandbox-write';
  /** The log line that shows it. */
  evidence: string;
}

/** `sh`, `make[1]`, or a script's name before a line number. */
const SHELL_NAME = [/\S*(?:sh|env)/, /make(?:\[\d+\])?/, /\S+(?=: (?:line )?\d+: )/];
const CANNOT_RUN = ['not found', 'No such file or directory', 'Permission denied', 'bad interpreter'];
/** A shell says this of any command in a script, so it counts only with the shell's own exit code. */
const SHELL_CANNOT_RUN = pattern`^${SHELL_NAME}: .*${CANNOT_RUN}`;
const SHELL_EXIT_CODES = [126, 127];
/** make, just, pnpm, Yarn and Composer exit with a code of their own. */
const PASSED_ON_EXIT_CODE = /(?:Error|code) 12[67]\b|ELIFECYCLE|spawn ENOENT/;
/** cmd.exe speaks the language of its Windows, and mostly exits with 1. */
const CMD_KNOWS_NO_COMMAND = [
  'is not recognized as an internal or external command',
  '不是内部或外部命令',
  '不是內部或外部命令',
  'は、内部コマンドまたは外部コマンド',
  '은(는) 내부 또는 외부 명령',
  'ist entweder falsch geschrieben',
  /n.est pas reconnu en tant que commande/,
  'no se reconoce como un comando',
  /n.o . reconhecido como um comando/,
  'не является внутренней или внешней',
];
const CMD_KNOWS_NO_PATH = ['The system cannot find the path specified.', '系统找不到指定的路径。'];
const LAUNCHER_CANNOT_RUN = [
  pattern`^(?:Der Befehl )?['"].+['"] ?${CMD_KNOWS_NO_COMMAND}`,
  pattern`^${CMD_KNOWS_NO_PATH}$`,
  /^\S*python[\d.]*(?:\.exe)?: No module named /,
  pattern`^${['Could not open input file', 'bundler: command not found', 'error: Failed to spawn', 'error: no such command']}: `,
];
const CLOSING_LINES = 12;

export async function findCause(
  log: string,
  findings: Findings,
  exitCode: number | null,
  root: string,
): Promise<Cause | undefined> {
  // A tool that only warns of its cache has gone on without it.
  const denials = findings.denials.filter(({ line }) => !/\bwarn(?:ing)?\b|Warning:/i.test(line));
  const write = denials.find(({ line, before }) => isWriteDenied(line, before, root));
  if (write) return { cause: 'sandbox-write', evidence: write.line.trim() };
  const network = denials.find(({ line }) => showsDeniedNetwork(line));
  if (network && (await isListeningDenied()))
    return { cause: 'sandbox-network', evidence: network.line.trim() };
  const hasFailingTest = findings.first !== undefined && findings.first.rank <= RANK.mention;
  const evidence = hasFailingTest || exitCode === null ? undefined : missingCommand(log, exitCode);
  return evidence ? { cause: 'not-started', evidence } : undefined;
}

function missingCommand(log: string, exitCode: number): string | undefined {
  const lines = keepEnd(log, 3000).trim().split('\n').slice(-CLOSING_LINES);
  const endedByShell =
    SHELL_EXIT_CODES.includes(exitCode) || lines.some((line) => PASSED_ON_EXIT_CODE.test(line));
  const patterns = [...LAUNCHER_CANNOT_RUN, ...(endedByShell ? [SHELL_CANNOT_RUN] : [])];
  const evidence = lines.findLast((line) => patterns.some((sign) => sign.test(line)));
  return evidence ?? (exitCode === CMD_CANNOT_RUN ? lines.at(-1) : undefined);
}
