import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUNDLE_PATHS, type KeywordIndex } from './layout.ts';

export function readKeywords(bundleDir: string): KeywordIndex['skills'] {
  return (JSON.parse(readFileSync(join(bundleDir, BUNDLE_PATHS.keywords), 'utf8')) as KeywordIndex).skills;
}

export function readCues(bundleDir: string): string {
  return readFileSync(join(bundleDir, BUNDLE_PATHS.cues), 'utf8');
}
