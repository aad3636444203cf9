import { join, sep } from 'node:path';
import { BUNDLE_PATHS } from '@omk-skills/bundle';

/** One word for a shell. Double quotes where they are enough, since Windows shells take those too. */
export function shellWord(text: string): string {
  if (/^[\w./][\w./:@+-]*$/.test(text)) return text;
  return /["$`\\!%\u201c-\u201e]/.test(text) ? `'${text.replaceAll("'", "'\\''")}'` : `"${text}"`;
}

export function launcherPath(bundleDir: string): string {
  return join(bundleDir, BUNDLE_PATHS.launcher).replaceAll(sep, '/');
}

export function runtimeCommand(bundleDir: string): string {
  return `node ${shellWord(launcherPath(bundleDir))}`;
}
