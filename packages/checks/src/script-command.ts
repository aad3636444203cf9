// Command lines for the shell that runs a check: `sh`, or cmd.exe on Windows.
import { findBash } from '@omk-skills/project/programs';
import { isJavaScript } from '@omk-skills/workflow';

/** The exit code by which a batch file says so, in any language. */
export const CMD_CANNOT_RUN = 9009;
const NEEDS_BASH = 'This script needs bash. Install Git for Windows, which has it.';

export function quoteArgument(word: string): string {
  if (process.platform !== 'win32') return `'${word.replaceAll("'", "'\\''")}'`;
  // A backslash before a quote would escape it, and cmd.exe expands %NAME% inside quotes too.
  const escaped = word.replaceAll('"', '""').replace(/\\+(?=["%]|$)/g, '$&$&');
  return `"${escaped.replaceAll('%', '"^%"')}"`;
}

/** For a skill's own script, which is JavaScript or begins with `#!`. */
export function formatScriptCommand(file: string): string {
  if (isJavaScript(file)) return [process.execPath, file].map(quoteArgument).join(' ');
  if (process.platform !== 'win32') return quoteArgument(file);
  // cmd.exe knows no `#!`. It would open the file as a double click does, and call that a pass.
  const bash = findBash();
  if (!bash) return `echo ${NEEDS_BASH}& exit ${CMD_CANNOT_RUN}`;
  return [bash, '-c', 'IFS=; set -f; $0', file.replaceAll('\\', '/')].map(quoteArgument).join(' ');
}
