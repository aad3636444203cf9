export { unlessGitFails } from '../git.ts';
export type { Change, Entry } from '../snapshots/compare.ts';
export { matchesFingerprint } from '../snapshots/fingerprint.ts';
export { IsolatedGit } from '../snapshots/isolated-git.ts';
export { readManifest } from '../snapshots/manifest.ts';
export { fromRaw, joinRaw, makeStamp, statFile } from '../snapshots/raw-paths.ts';
export { SnapshotReader } from '../snapshots/snapshots.ts';
