import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUNDLE_PATHS } from '@omk-skills/adapter-kit/basics';

/** The harness whose bundle is in this folder, if one is. */
export function readBuildHarness(dir: string): string | undefined {
  if (!existsSync(join(dir, BUNDLE_PATHS.launcher))) return undefined;
  try {
    return JSON.parse(readFileSync(join(dir, BUNDLE_PATHS.manifest), 'utf8')).harness;
  } catch {
    // Half removed.
    return undefined;
  }
}
