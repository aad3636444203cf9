export type { Change } from '../snapshots/compare.ts';
export { matchesFingerprint } from '../snapshots/fingerprint.ts';
export { listChangedOutside } from '../snapshots/outside.ts';
export type { SnapshotReader } from '../snapshots/snapshots.ts';
export { listUnusedObjects } from '../snapshots/unused.ts';
