// Where the programs are that we start ourselves. Only Windows needs a search of our own.
import { existsSync } from 'node:fs';
import { win32 } from 'node:path';
import type { Environment } from './user-state.ts';

/** On Windows a variable's name has no case, but in a copy of `process.env` it has: there PATH is mostly `Path`. */
export function spellVariable(env: Environment, name: string): string {
  if (process.platform !== 'win32' || name in env) return name;
  return Object.keys(env).find((key) => key.toUpperCase() === name.toUpperCase()) ?? name;
}

/** What to start for that name. Given a bare one, Windows would first look in the project's folder. */
export function locateProgram(name: string, env: Environment = process.env): string {
  if (process.platform !== 'win32') return name;
  return listOnPath(name, env)[0] ?? win32.join(findSystemFolder(env), `${name}.exe`);
}

/** Undefined on a Windows without Git Bash. Git's installer keeps that off the PATH, where `bash` is WSL's. */
export function findBash(env: Environment = process.env): string | undefined {
  if (process.platform !== 'win32') return 'bash';
  const besideGit = listOnPath('git', env).flatMap((git) =>
    ['../../bin', '../../../bin'].map((folder) => win32.join(git, folder, 'bash.exe')),
  );
  const isWsl = (file: string): boolean => /\\(?:system32|windowsapps)\\bash\.exe$/i.test(file);
  return [...besideGit, ...listOnPath('bash', env)].find((file) => !isWsl(file) && existsSync(file));
}

/** Every Windows has PowerShell 5.1, and few have `pwsh`. */
export function findPowerShell(env: Environment = process.env): string {
  if (process.platform !== 'win32') return 'pwsh';
  return (
    listOnPath('pwsh', env)[0] ?? win32.join(findSystemFolder(env), 'WindowsPowerShell/v1.0/powershell.exe')
  );
}

/** For `shell: true`. cmd.exe would run the first line alone, and call that a success. */
export function joinCommandLines(command: string): string {
  if (process.platform !== 'win32') return command;
  const lines = command.split(/\r?\n/).map((line) => line.trim());
  return lines
    .filter((line) => line !== '' && !line.startsWith('#'))
    .reduce((joined, line) => {
      if (/ [\\^]$/.test(joined)) return joined.slice(0, -1) + line;
      return joined === '' || /[&|]$/.test(joined) ? `${joined} ${line}`.trim() : `${joined}&& ${line}`;
    }, '');
}

function listOnPath(name: string, env: Environment): string[] {
  return (env[spellVariable(env, 'PATH')] ?? '')
    .split(win32.delimiter)
    .map((folder) => win32.join(folder.replaceAll('"', ''), `${name}.exe`))
    .filter((file) => win32.isAbsolute(file) && existsSync(file));
}

function findSystemFolder(env: Environment): string {
  return win32.join(env[spellVariable(env, 'SystemRoot')] ?? 'C:\\Windows', 'System32');
}
