import { type Dirent, existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { BUNDLE_PATHS } from '@omk-skills/bundle';
import { isInside } from '@omk-skills/project';
import { createError, type Diagnostic, FILE_START } from '../diagnostic.ts';

export interface FoundFile {
  file: string;
  /** Differs from `file` behind a symbolic link. */
  real: string;
}

const SKIPPED = new Set(['.git', 'node_modules', '.omk', '.turbo', '.venv', '__pycache__', '.DS_Store']);
/** Links that lead to further links can multiply without ever forming a circle. */
const MAX_NESTED_LINKS = 200;

export function unsafeLink(
  file: string,
  fault = 'leads outside the pack',
  hint = 'Copy its target into the pack.',
): Diagnostic {
  return createError(file, FILE_START, 'unsafe-link', `This link ${fault}.`, hint);
}

/** Every file under `root`, in a fixed order, leaving out compiled bundles. Enters no folder outside `root`. */
export function walk(root: string, diagnostics: Diagnostic[]): FoundFile[] {
  const realRoot = realpathSync(root);
  const found: FoundFile[] = [];
  let nestedLinks = 0;

  const followLink = (file: string, trail: string[]): void => {
    const refuse = (fault?: string, hint?: string): void =>
      void diagnostics.push(unsafeLink(file, fault, hint));
    const real = existsSync(file) ? realpathSync(file) : undefined;
    const isNested = relative(root, dirname(file)) !== relative(realRoot, trail.at(-1) ?? realRoot);
    if (!real) refuse('leads nowhere, or to itself', 'Remove or fix it.');
    else if (!statSync(real).isDirectory()) {
      if (statSync(real).isFile()) found.push({ file, real });
      else refuse('leads to neither a file nor a folder', 'Remove it.');
    } else if (trail.some((visited) => isInside(real, visited)))
      refuse('leads to a folder that holds it', 'Remove it.');
    else if (!isInside(realRoot, real))
      refuse(undefined, 'Copy the folder into the pack, or name its real path.');
    else if (!isNested || ++nestedLinks <= MAX_NESTED_LINKS) visit(file, real, trail);
    else if (nestedLinks === MAX_NESTED_LINKS + 1)
      refuse(`is one of more than ${MAX_NESTED_LINKS} that lie behind other links`, 'Use real folders.');
  };

  const visit = (dir: string, real: string, above: string[]): void => {
    const entries = readdirSync(dir, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
    if (isBundle(entries)) return;
    const trail = [...above, real];
    for (const entry of entries.filter(({ name }) => !SKIPPED.has(name))) {
      const file = join(dir, entry.name);
      if (entry.isSymbolicLink()) followLink(file, trail);
      else if (entry.isDirectory()) visit(file, join(real, entry.name), trail);
      else if (entry.isFile()) found.push({ file, real: join(real, entry.name) });
    }
  };

  visit(root, realRoot, []);
  return found;
}

function isBundle(entries: Dirent[]): boolean {
  return [BUNDLE_PATHS.manifest, BUNDLE_PATHS.launcher].every((file) =>
    entries.some(({ name }) => name === file),
  );
}
