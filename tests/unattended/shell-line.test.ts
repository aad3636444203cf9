import { execFileSync } from 'node:child_process';
import { mkdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { quoteWord, runInFolder } from '../../packages/runner/src/after/shell-line.ts';
import { tempDir } from '../support/cli.ts';
import { pwsh, QUIET, requirePowerShell } from '../support/powershell.ts';

const WORDS = ['$ralph continue', '--fallback', 'codex,pi', '@it', "it's ‘so’", 'C:\\张 三', 'a:b/c'];

function expectRoundTrip(terminal, shell: string[]) {
  const folder = join(realpathSync(tempDir()), "Jo's [项目] $1");
  mkdirSync(folder);
  const words = ['-p', 'JSON.stringify([process.cwd(), ...process.argv.slice(1)])', ...WORDS];
  const line = runInFolder(
    terminal,
    folder,
    `node ${words.map((word) => quoteWord(terminal, word)).join(' ')}`,
  );
  const env = { ...process.env, ...QUIET, HOME: tempDir() };
  const printed = execFileSync(shell[0], [...shell.slice(1), line], { encoding: 'utf8', env });
  expect(JSON.parse(printed)).toEqual([folder, ...WORDS]);
  return line;
}

test('from Git Bash, the line to go on is for bash', () => {
  expectRoundTrip({ platform: 'win32', env: { MSYSTEM: 'MINGW64' } }, ['bash', '-c']);
});

describe('elsewhere on Windows', () => {
  requirePowerShell();
  test('it is for PowerShell, whose version 5.1 has no &&', () => {
    const line = expectRoundTrip({ platform: 'win32', env: {} }, [pwsh, '-NoProfile', '-Command']);
    expect(line).not.toContain('&&');
  });
});
