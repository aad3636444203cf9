import { type Dirent, readdirSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import { BUNDLE_PATHS } from '@omk-skills/schema';
import { type Diagnostic, errorAt, FILE_START } from '../diagnostic.ts';

export interface FoundFile {
  file: string;
  /** Differs from `file` behind a symbolic link. */
  real: string;
}

const SKIPPED = new Set(['.git', 'node_modules', '.omk', '.turbo', '__pycache__', '.DS_Store']);

export function isInside(dir: string, path: string): boolean {
  const route = relative(dir, path);
  return route !== '..' && !route.startsWith(`..${sep}`) && !isAbsolute(route);
}

export function outsideLink(file: string): Diagnostic {
  return errorAt(
    file,
    FILE_START,
    'unsafe-link',
    'This link leads outside the pack.',
    'Copy the file into the pack.',
  );
}

/** Every file under `root`, in a fixed order, leaving out compiled bundles. Never leaves `root`. */
export function walk(root: string, diagnostics: Diagnostic[]): FoundFile[] {
  const realRoot = realpathSync(root);
  const found: FoundFile[] = [];

  const followLink = (file: string, trail: string[]): void => {
    let real: string;
    try {
      real = realpathSync(file);
    } catch {
      diagnostics.push(
        errorAt(
          file,
          FILE_START,
          'unsafe-link',
          'This link leads nowhere, or to itself.',
          'Remove or mend it.',
        ),
      );
      return;
    }
    if (!isInside(realRoot, real)) diagnostics.push(outsideLink(file));
    else if (trail.some((visited) => isInside(real, visited))) {
      diagnostics.push(
        errorAt(file, FILE_START, 'unsafe-link', 'This link leads to a folder that holds it.', 'Remove it.'),
      );
    } else if (statSync(real).isDirectory()) visit(file, real, trail);
    else found.push({ file, real });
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
