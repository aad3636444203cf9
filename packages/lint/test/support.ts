import { mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { adapter as claudeCode } from '../../../harness-adapters/claude-code/src/adapter.ts';
import { adapter as codex } from '../../../harness-adapters/codex/src/adapter.ts';
import { adapter as deepseekHarness } from '../../../harness-adapters/deepseek-harness/src/adapter.ts';
import { adapter as kimi } from '../../../harness-adapters/kimi/src/adapter.ts';
import { tempDir, writeFiles } from '../../../tests/support/cli.ts';
import type { Example } from '../src/example.ts';
import { type LintOptions, lint } from '../src/lint.ts';

export const adapters = [claudeCode, codex, deepseekHarness, kimi];

export function writeExample(example: Example) {
  const dir = tempDir();
  for (const [path, file] of Object.entries(example)) {
    if (typeof file === 'string') writeFiles(dir, { [path]: file });
    else if ('contents' in file) writeFiles(dir, { [path]: file.contents() });
    else {
      mkdirSync(dirname(join(dir, path)), { recursive: true });
      symlinkSync(file.link, join(dir, path));
    }
  }
  return dir;
}

export function lintExample(example: Example, options: Partial<LintOptions> = {}) {
  const dir = writeExample(example);
  return { dir, ...lint([dir], { adapters, libraries: [], ...options }) };
}

export const placeOf = ({ file, line, column }, dir: string) => `${relative(dir, file)}:${line}:${column}`;

/** Each finding as `rule: message`. */
export const findingsIn = (example: Example, options?: Partial<LintOptions>) =>
  lintExample(example, options).diagnostics.map(({ rule, message }) => `${rule}: ${message}`);
