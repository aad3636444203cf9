import { type Dirent, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ignore, { type Ignore } from 'ignore';

const NEVER_SOURCE = new Set(['.git', '.omk', 'node_modules', '__pycache__', '.pytest_cache', '.venv']);
const MAX_FILES = 100_000;

/** The files under `root` that git would list, for a project that has no git. */
export function listByWalking(root: string): string[] {
  const files: string[] = [];
  const visit = (prefix: string, inherited: { prefix: string; rules: Ignore }[]): void => {
    const entries = entriesOf(join(root, prefix));
    const hasRules = entries.some((entry) => entry.name === '.gitignore' && entry.isFile());
    const own = hasRules
      ? [{ prefix, rules: gitignoreRules(readFileSync(join(root, prefix, '.gitignore'), 'utf8')) }]
      : [];
    const scopes = [...inherited, ...own];
    for (const entry of entries) {
      if (files.length >= MAX_FILES) return;
      const path = prefix + entry.name + (entry.isDirectory() ? '/' : '');
      if (
        NEVER_SOURCE.has(entry.name) ||
        scopes.some((scope) => scope.rules.ignores(path.slice(scope.prefix.length)))
      )
        continue;
      if (entry.isDirectory()) visit(path, scopes);
      else files.push(path);
    }
  };
  visit('', []);
  return files;
}

export function gitignoreRules(patterns: string | string[]): Ignore {
  return ignore({ allowRelativePaths: true, ignorecase: false }).add(patterns);
}

function entriesOf(dir: string): Dirent[] {
  try {
    return readdirSync(dir, { withFileTypes: true });
  } catch {
    // A folder that we may not read is one that the model cannot have edited.
    return [];
  }
}
