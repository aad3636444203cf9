// Command lines for the user to paste. No quoting of `$ralph` suits both PowerShell and cmd.exe, so we name the shell.
import { type InstallContext, shellQuote } from '@omk-skills/adapter-kit/install';

type Terminal = Pick<InstallContext, 'platform' | 'env'>;

/** Git Bash sets MSYSTEM. */
export function isForPowerShell({ platform, env }: Terminal): boolean {
  return platform === 'win32' && !env.MSYSTEM;
}

export function quoteWord(terminal: Terminal, text: string): string {
  if (!isForPowerShell(terminal)) return /^[\w./:=@,-]+$/.test(text) ? text : shellQuote(text);
  // Curly quotes are quotes there too.
  return /^(?:[\w/][\w./:=-]*|--[\w-]+)$/.test(text)
    ? text
    : `'${text.replace(/['\u2018-\u201b]/g, '$&$&')}'`;
}

/** Windows' own PowerShell has no `&&`. */
export function runInFolder(terminal: Terminal, folder: string, command: string): string {
  const path = quoteWord(terminal, folder);
  return isForPowerShell(terminal)
    ? `cd -LiteralPath ${path} -ErrorAction Stop; ${command}`
    : `cd ${path} && ${command}`;
}
