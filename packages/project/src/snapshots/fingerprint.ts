import { createMatcher } from '@omk-skills/workflow';
import { shortHash } from '../hash.ts';
import type { SnapshotReader } from './snapshots.ts';

/** Evidence of format 1 is bound to one hash over the files. This says whether they are still those files. */
export function matchesFingerprint(
  reader: SnapshotReader,
  fingerprint: string,
  only: string[] | undefined,
  except: string[],
): boolean {
  const files = /^[0-9a-f]{20}$/.test(fingerprint) ? reader.files(reader.current()) : undefined;
  if (!files) return false;
  const all = [...files.keys()].filter((path) => !except.includes(path));
  const matched = only ? all.filter(createMatcher(only)) : all;
  const paths = (matched.length > 0 ? matched : all).sort();
  return shortHash(paths.map((path) => `${path}\0${files.get(path)?.id}`).join('\0')) === fingerprint;
}
